// A document's analysis in the protocol's own shapes.
#pragma once

#include <string>

#include "servers/lsp/positions.hpp"

namespace rl::servers {

constexpr std::string_view quick_fix_kind = "quickfix";
constexpr std::string_view fix_all_kind = "source.fixAll.reportlint";

class Replies {
 public:
  // `analysis` is the reply to a check_action on `text`. All three must outlive this.
  Replies(const std::string& uri, std::string_view text, const Value& analysis, CodeUnit unit);

  Value diagnostics() const;
  Value hover(const Value& position) const;
  Value quick_fixes(const Value& range) const;

  bool has_safe_fix() const;
  Value fix_all(std::string_view fixed) const;

 private:
  Value range_of(const Value& span) const;
  Value diagnostic(const Value& finding) const;
  Value action(std::string title, std::string_view kind, Value edits) const;
  Value quick_fix(const Value& finding, bool is_safe) const;

  const std::string& uri_;
  std::string_view text_;
  const Value& analysis_;
  Positions positions_;
};

}  // namespace rl::servers
