// What a data file says of a company: its ticker, names, currency, date and peers.
#pragma once

#include <string>
#include <string_view>

#include "facts/entry.hpp"

namespace rl {

inline bool is_nameless(const Company& company) { return company.ticker.empty() && company.names.empty(); }

// The company that an object describes, with its peers. Returns its index.
std::size_t read_company(const Value& object, const Fields& fields, std::string_view path,
                         DataReading& reading);

// Adds the first company of a file in any shape, from the fields at its root. It may be nameless.
void read_file_company(const Value& root, DataReading& reading);

// "ACME" for "NYSE: ACME", "$acme" and "ACME.".
std::string plain_ticker(std::string_view written);

// "009990" for "9990": a spreadsheet drops the zeros that begin a Korean code. Any other ticker is as it was.
std::string with_leading_zeros(std::string ticker);

}  // namespace rl
