// Whose figures a file of sheets holds: its subject's, and those of the companies in its rows or columns.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "facts/entry.hpp"

namespace rl::sheet {

// "ACME" for "ACME US Equity", "NYSE: ACME" and "ACME (Nasdaq)". Empty if it is no ticker.
std::string ticker_in(std::string_view text);

class Companies {
 public:
  static constexpr std::size_t subject = 0;

  explicit Companies(DataReading& reading);

  // "Ticker" and "ACME". The first to give a field wins.
  void describe(const std::string& field, const std::string& value, const std::string& path);
  // "Acme Tools (ACME): income statement".
  void read_title(std::string_view title);

  // By its ticker as `written` or its name; either may be empty. One that is `listed` has rows of its own,
  // and so is never just a peer.
  std::size_t named(std::string_view written, std::string_view name, bool listed);

  // Finds the subject among the others, and gives each fact its final company.
  void settle(const std::vector<Fact*>& facts);

 private:
  void complete_subject();
  std::size_t find_subject() const;
  void name_peers_in_keys(const std::vector<Fact*>& facts);

  DataReading& reading_;
  std::vector<Company>& companies_;
  Value fields_ = Value::object();
  Company titled_;
  std::vector<std::string> title_words_;  // the first of each title, which may be a bare ticker
  std::unordered_map<std::string, std::size_t> places_;
  bool has_list_ = false;
};

}  // namespace rl::sheet
