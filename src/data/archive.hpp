// ZIP archives in memory.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "data/office.hpp"

namespace rl {

struct ArchiveEntry {
  std::string name;
  std::string content;
};

class Archive {
 public:
  // `bytes` must outlive it. Throws Error, naming `name`, if they are broken, encrypted or past the limit.
  Archive(std::string_view bytes, std::string name, const OfficeFormat& format = word_format);
  ~Archive();

  // Names match in any letter case. Throws Error if the entry is damaged.
  std::optional<std::string> read(std::string_view entry);

  // A copy in which `changes` replace their namesakes or come last. One with no content is left out. The
  // other entries keep their order, times and compressed bytes.
  std::string rewritten(std::span<const ArchiveEntry> changes);

 private:
  struct Reader;
  std::unique_ptr<Reader> reader_;
};

std::string make_archive(std::span<const ArchiveEntry> entries);

}  // namespace rl
