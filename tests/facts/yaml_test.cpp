#include "facts/listing.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "text/strings.hpp"

namespace rl::test {

TEST_CASE("YAML is read as JSON is, and called by its own name") {
  const std::string name = GENERATE("d.yaml", "d.yml", "D.YAML");
  const Facts facts = facts_of(name, "price: 84.2\nyears:\n- {year: 2030, eps: 3.2}\n");
  CHECK(listing(facts) == Lines{"price = 84.2", "eps@FY2030 = 3.2"});
  CHECK(facts.formats == Lines{"YAML"});
}

TEST_CASE("a YAML file that is named in place of a report stands for the reports that use it") {
  const TempFolder folder;
  folder.write("d.yaml", "ticker: ACME\npe_ratio: 20.0\n");
  const Run unused = run_reportlint({"check", "d.yaml"}, folder);
  CHECK(unused.status == 2);
  CHECK(contains(unused.err, "d.yaml: no report uses this data; name a report, and this file with --data"));

  folder.write("note.md", "---\ndata: d.yaml\n---\n# ACME\n\nP/E: 25.0x\n");
  const Run used = run_reportlint({"check", "d.yaml"}, folder);
  CHECK(used.status == 1);
  CHECK(contains(used.out, "note.md:6:6"));
}

}  // namespace rl::test
