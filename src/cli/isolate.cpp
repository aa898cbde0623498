#include "cli/isolate.hpp"

#include <memory>
#include <utility>

#include "cli/limits.hpp"
#include "cli/reply.hpp"
#include "cli/workers.hpp"
#include "data/json.hpp"
#include "document/formats.hpp"

namespace rl::cli {
namespace {

std::string work_on(const servers::Task& task, std::vector<std::string> parts, std::size_t timeout) {
  StoredReport stored{parts.at(1), std::move(parts.at(2))};
  Reply reply;
  reply.error = error_of(stored.name, [&] {
    limit_time_for(stored, timeout);
    reply.product = to_json(task({parts.at(0), stored.name, std::move(stored.bytes)}), one_line);
  });
  return encode(reply);
}

}  // namespace

servers::Task isolate(servers::Task task, std::size_t timeout) {
  const auto worker =
      std::make_shared<StandingWorker>([task = std::move(task), timeout](std::vector<std::string> parts) {
        return work_on(task, std::move(parts), timeout);
      });
  return [worker](const servers::Request& request) {
    const JobResult result = worker->call({request.action, request.name, request.report});
    const Reply reply = reply_in(result, request.name);
    if (!reply.error.empty()) throw reportlint::Error(reply.error);
    return parse_json(reply.product, request.name);
  };
}

}  // namespace rl::cli
