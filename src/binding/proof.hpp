// Whether the words around a number prove that it states a fact: the whitelist behind every safe rewrite.
#pragma once

#include <string>

#include "binding/plain_words.hpp"
#include "binding/surroundings.hpp"

namespace rl {

struct ProofInput {
  const Document& document;
  const PlainReader& reader;
  const Surroundings& around;
  TextSpan number;
  bool is_company_known = false;  // the data names it
  bool has_rivals = false;        // the data is about several
  bool is_corroborated = false;  // the figures beside it are all the data's, which shows whose its setting is
  bool is_among_its_period = false;  // and are of the fact's period
};

// Why the number's own label or sentence does not name the fact beyond doubt; empty if it does.
std::string gap_in_naming(const ProofInput& input);

// The same, of its label and of everything around it.
std::string gap_in_proof(const ProofInput& input);

}  // namespace rl
