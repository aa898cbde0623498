// A sound run of each mode, in a scratch folder.
#pragma once

#include <string>

#include "data/value.hpp"
#include "support/files.hpp"

namespace rl::test {

class SoundRun : public TempFolder {
 public:
  // `ticker` takes the place of QLMX throughout. A comparison's second company is VRNT.
  explicit SoundRun(char mode, const std::string& ticker = "QLMX");

  // The report as it was rendered. Mode D's is the body of its Word file.
  const std::string& page() const { return page_; }
  void publish(const std::string& page) const;
  void plant(const std::string& right, const std::string& wrong) const;
  std::string published() const { return read(report_name_); }
  const std::string& report_name() const { return report_name_; }

  // `name` is below the run's folder, and `changes` are as for edited().
  void edit(const std::string& name, const std::string& changes) const;

  // Runs the gate in this process. Returns the first company's quality report.
  Value gate(bool fix = true) const;

 private:
  void add_company(const std::string& ticker) const;

  char mode_;
  std::string page_;
  std::string report_name_;
};

bool is_blocked(const Value& quality_report);

// Every error and warning of its items, a line each.
std::string complaints(const Value& quality_report);

}  // namespace rl::test
