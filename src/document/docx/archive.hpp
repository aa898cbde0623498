// ZIP archives in memory.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace rl::docx {

struct Entry {
  std::string name;
  std::string content;
};

class Archive {
 public:
  // `bytes` must outlive it. Throws Error, naming `name`, if they are broken, encrypted or past the limit.
  Archive(std::string_view bytes, std::string name);
  ~Archive();

  // Names match in any letter case. Throws Error if the entry is damaged.
  std::optional<std::string> read(std::string_view entry);

  // A copy in which `changes` replace their namesakes or come last. One with no content is left out. The
  // other entries keep their order, times and compressed bytes.
  std::string rewritten(std::span<const Entry> changes);

 private:
  struct Reader;
  std::unique_ptr<Reader> reader_;
};

std::string make_archive(std::span<const Entry> entries);

[[noreturn]] void refuse_encrypted(std::string_view name);
[[noreturn]] void refuse_damaged(std::string_view name, std::string_view detail);

}  // namespace rl::docx
