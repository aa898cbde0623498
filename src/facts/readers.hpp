// The readers of each kind of data file. load.cpp chooses among them and merges what they find.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "facts/entry.hpp"

namespace rl {

// An object of entries by key, or a list of entries that each name their metric and perhaps their company.
void read_metrics(const Value& metrics, const Fact& seed, DataReading& reading);

void read_price(const Fields& fields, const Fact& seed, DataReading& reading);
void read_exclusions(const Value& exclusions, const Fact& seed, DataReading& reading);

// An object with `validated_metrics`, or with `metrics` and no other figures. `ticker` holds if it names
// none.
bool is_validated_data(const Value& object);
void read_validated(const Value& object, const std::string& path, std::string ticker, DataReading& reading);

void read_any_json(const Value& root, DataReading& reading);

bool is_company_facts(const Value& root);
void read_company_facts(const Value& root, DataReading& reading);
void read_filing(std::string_view text, DataReading& reading);

void read_analysis(const Value& root, DataReading& reading);
// Gives each figure that a pipeline's renderer prints its layout, and a fact if it has none yet.
void read_printed(const Value& root, std::size_t company, DataReading& reading);

void read_csv(std::string_view text, DataReading& reading);
void read_workbook(std::string_view bytes, DataReading& reading);

// One company for each ticker and one fact for each figure. A figure with two values is lost, with a note.
// The subjects come before the peers. Facts and notes must have their `file`.
Facts merge_readings(std::vector<DataReading> readings);

}  // namespace rl
