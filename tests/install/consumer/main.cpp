#include <cstdio>
#include <reportlint/reportlint.hpp>

int main() {
  reportlint::Options options;
  options.data = {R"({"ticker": "ACME", "pe_ratio": 20.0})"};
  options.select = {"financial-consistency"};
  std::fputs(reportlint::fix("# ACME\n\nP/E: 25.0x\n", options).report.c_str(), stdout);
}
