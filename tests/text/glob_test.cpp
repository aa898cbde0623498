#include "text/glob.hpp"

#include "support/catch.hpp"

namespace rl {

TEST_CASE("only two stars cross folders") {
  CHECK_FALSE(match_glob("*.md", "a/b.md"));
  CHECK_FALSE(match_glob("a?b", "a/b"));
  CHECK(match_glob("**/*.md", "b.md"));
  CHECK(match_glob("a/**/*.md", "a/x/y/b.md"));
  CHECK_FALSE(match_glob("**/b.md", "ab.md"));
}

TEST_CASE("a glob matches any name, character by character") {
  CHECK(match_glob("삼성??.md", "삼성전자.md"));
  CHECK_FALSE(match_glob("??.md", "삼.md"));
  CHECK(match_glob("*.md", "caf\xE9\n.md"));
  CHECK(match_glob("a+(1)[x]{.md", "a+(1)[x]{.md"));
  CHECK_FALSE(match_glob("a.md", "a-md"));
}

TEST_CASE("a capture takes as little as it can, but something") {
  CHECK(match_glob("{a}-{b}.md", "x-y-z.md") == GlobCaptures{{"a", "x"}, {"b", "y-z"}});
  CHECK_FALSE(match_glob("{a}.md", ".md"));
}

TEST_CASE("many stars take no long time to fail") {
  CHECK_FALSE(match_glob("*a*a*a*a*a*a*a*a*a*a*a*a*b", std::string(200, 'a')));
}

}  // namespace rl
