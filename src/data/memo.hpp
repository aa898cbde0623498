// What `read` makes of each text, worked out once however often a file repeats the text.
#pragma once

#include <string>
#include <type_traits>
#include <unordered_map>

namespace rl {

template <auto read>
class Memo {
 public:
  using Result = std::invoke_result_t<decltype(read), const std::string&>;

  // The result lives as long as the Memo.
  const Result& operator[](const std::string& text) {
    const auto known = results_.find(text);
    return known != results_.end() ? known->second : results_.emplace(text, read(text)).first->second;
  }

 private:
  std::unordered_map<std::string, Result> results_;
};

}  // namespace rl
