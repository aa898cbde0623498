#include "servers/lsp/server.hpp"

#include <algorithm>
#include <ctime>
#include <map>
#include <optional>
#include <utility>

#include "data/json.hpp"
#include "document/formats.hpp"
#include "servers/input.hpp"
#include "servers/lsp/analysis.hpp"
#include "servers/lsp/edits.hpp"
#include "servers/lsp/replies.hpp"
#include "servers/rpc.hpp"
#include "text/error.hpp"
#include "text/file_stamp.hpp"

namespace rl::servers {
namespace {

constexpr std::chrono::milliseconds typing_pause(100);
// Not every editor watches files, and data is often saved by another program, so the server looks for itself.
constexpr std::chrono::milliseconds watching_pause(500);

struct OpenDocument {
  std::string path;
  std::string text;
  Value version;
  std::optional<Value> analysis;  // nothing: it is due
  std::optional<std::string> fixed;
};

// Empty for what is not a report.
std::string report_path(const Value& item) {
  const std::string& language = item["languageId"].text();
  std::string path = path_of_uri(item["uri"].text());
  if (has_report_extension(path)) return path;
  if (language != "markdown" && language != "html") return {};
  return path.empty() ? "untitled." + language : path;
}

// A client may ask for a whole family: "source" covers "source.fixAll.reportlint".
bool is_asked_for(std::string_view kind, const Value& only) {
  return only.is_null() || std::ranges::any_of(only.texts(), [&](const std::string& family) {
           return family.empty() || kind == family || kind.starts_with(family + ".");
         });
}

class Server {
 public:
  explicit Server(Host host) : host_(std::move(host)) {
    host_.options.encoding = "UTF-8";  // the editor has decoded the file
    host_.options.flags = false;
    start_afresh();
  }

  bool run() {
    const Handler handler = [this](const std::string& method, const Value& params) {
      return handle(method, params);
    };
    Input input;
    while (!exited_) {
      if (!input.wait(has_due() ? typing_pause : watching_pause)) {
        catch_up();
        continue;
      }
      const std::optional<std::string> message = input.framed();
      if (!message) break;
      if (const auto response = respond(*message, handler)) send(*response);
    }
    return shut_down_;
  }

 private:
  void send(const std::string& message) const {
    host_.write("Content-Length: " + std::to_string(message.size()) + "\r\n\r\n" + message);
  }

  Value handle(const std::string& method, const Value& params) {
    exited_ = method == "exit";
    if (method == "initialize") return initialize(params);
    if (!initialized_) throw RpcError(RpcCode::not_initialized, "initialize must come first");
    if (shut_down_) throw RpcError(RpcCode::invalid_request, "the server has been shut down");

    const Value& item = params["textDocument"];
    const std::string& uri = item["uri"].text();
    if (method == "textDocument/hover") return hover(uri, params["position"]);
    if (method == "textDocument/codeAction") return code_actions(uri, params);
    if (method == "textDocument/didOpen") {
      open(uri, item);
    } else if (method == "textDocument/didChange") {
      change(uri, item["version"], params["contentChanges"]);
    } else if (method == "textDocument/didClose") {
      if (documents_.erase(uri) > 0) publish(uri, {}, Value::array());
    } else if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles") {
      look_at_files();
    } else if (method == "shutdown") {
      shut_down_ = true;
      documents_.clear();
    } else {
      throw no_such_method(method);
    }
    return {};
  }

  Value initialize(const Value& params) {
    initialized_ = true;
    const std::map<std::string, CodeUnit> units = {
        {"utf-8", CodeUnit::utf8}, {"utf-16", CodeUnit::utf16}, {"utf-32", CodeUnit::utf32}};
    const std::vector<std::string> offered = params["capabilities"]["general"]["positionEncodings"].texts();
    const auto first = std::ranges::find_if(offered, [&](const auto& name) { return units.contains(name); });
    const std::string encoding = first == offered.end() ? "utf-16" : *first;
    unit_ = units.at(encoding);

    constexpr int incremental = 2;
    const std::vector<std::string> kinds = {std::string(quick_fix_kind), std::string(fix_all_kind)};
    const Value capabilities = Value::object(
        {{"positionEncoding", encoding},
         {"textDocumentSync", Value::object({{"openClose", true}, {"change", incremental}, {"save", true}})},
         {"hoverProvider", true},
         {"codeActionProvider", object_of("codeActionKinds", kinds)}});
    return Value::object(
        {{"capabilities", capabilities},
         {"serverInfo", Value::object({{"name", "reportlint"}, {"version", reportlint::version()}})}});
  }

  void open(const std::string& uri, const Value& item) {
    std::string path = report_path(item);
    if (!path.empty()) documents_[uri] = {std::move(path), item["text"].text(), item["version"]};
  }

  void change(const std::string& uri, const Value& version, const Value& changes) {
    const auto found = documents_.find(uri);
    if (found == documents_.end()) return;
    OpenDocument& document = found->second;
    std::optional<std::string> text = with_edits(document.text, changes.items(), unit_);
    if (!text) return give_up(uri, version);
    document.text = std::move(*text);
    document.version = version;
    document.analysis.reset();
  }

  // Its text is no longer known, so nothing more may be said of it until it is opened again.
  void give_up(const std::string& uri, const Value& version) {
    const Error error(documents_.at(uri).path,
                      "the edits of one change jump over more than " +
                          std::to_string(longest_travel_megabytes) + " MB of text",
                      "close the file and open it again");
    const Value analysis = object_of("error", error.what());
    publish(uri, version, Replies(uri, "", analysis, unit_).diagnostics());
    documents_.erase(uri);
  }

  // Checks the document first if that is due.
  std::optional<Replies> replies_for(const std::string& uri) {
    const auto found = documents_.find(uri);
    if (found == documents_.end()) return std::nullopt;
    OpenDocument& document = found->second;
    const bool is_due = !document.analysis;
    if (is_due) {
      document.analysis = ask(check_action, document);
      document.fixed.reset();
    }
    Replies replies(found->first, document.text, *document.analysis, unit_);
    if (is_due) publish(uri, document.version, replies.diagnostics());
    return replies;
  }

  Value hover(const std::string& uri, const Value& position) {
    const std::optional<Replies> replies = replies_for(uri);
    return replies ? replies->hover(position) : Value();
  }

  Value code_actions(const std::string& uri, const Value& params) {
    look_at_files();  // no edit may come from data that has since changed
    const std::optional<Replies> replies = replies_for(uri);
    if (!replies) return Value::array();
    const Value& only = params["context"]["only"];
    Value actions =
        is_asked_for(quick_fix_kind, only) ? replies->quick_fixes(params["range"]) : Value::array();
    // Editors ask at every move of the cursor, and want to hear nothing where nothing is wrong.
    const bool is_apt = !only.is_null() || !actions.items().empty();
    if (!is_apt || !is_asked_for(fix_all_kind, only) || !replies->has_safe_fix()) return actions;
    OpenDocument& document = documents_.at(uri);
    if (!document.fixed) {
      const Value reply = ask(fix_action, document);
      document.fixed = reply.has("report") ? reply["report"].text() : document.text;
    }
    if (*document.fixed != document.text) actions.push(replies->fix_all(*document.fixed));
    return actions;
  }

  void publish(const std::string& uri, const Value& version, Value diagnostics) const {
    Value params = object_of("uri", uri);
    if (version.is_number()) params.set("version", version);
    params.set("diagnostics", std::move(diagnostics));
    send(notification("textDocument/publishDiagnostics", std::move(params)));
  }

  Value ask(std::string_view action, const OpenDocument& document) {
    const std::time_t started = std::time(nullptr);
    Value reply;
    try {
      reply = analyse_({std::string(action), document.path, document.text});
    } catch (const std::runtime_error& error) {
      reply.set("error", error.what());
    }
    for (const std::string& path : reply["consulted"].texts()) {
      // A file that may have been saved just after the worker read it counts as changed.
      const FileStamp stamp = stamp_of(path);
      const bool is_in_doubt = stamp.seconds >= started && stamp.seconds <= std::time(nullptr);
      stamps_.emplace(path, is_in_doubt ? FileStamp{.size = -1} : stamp);
    }
    return reply;
  }

  bool has_due() const {
    return std::ranges::any_of(documents_, [](const auto& entry) { return !entry.second.analysis; });
  }

  // One document at a time, so that a request never waits for them all.
  void catch_up() {
    look_at_files();
    const auto due =
        std::ranges::find_if(documents_, [](const auto& entry) { return !entry.second.analysis; });
    if (due != documents_.end()) replies_for(due->first);
  }

  void look_at_files() {
    if (std::ranges::any_of(stamps_, [](const auto& entry) { return stamp_of(entry.first) != entry.second; }))
      start_afresh();
  }

  void start_afresh() {
    analyse_ = host_.isolate(analysis_task(host_.options, host_.files));
    stamps_.clear();
    for (auto& [uri, document] : documents_) document.analysis.reset();
  }

  Host host_;
  Task analyse_;
  CodeUnit unit_ = CodeUnit::utf16;
  std::map<std::string, OpenDocument> documents_;  // by URI
  std::map<std::string, FileStamp> stamps_;        // of what the worker has looked for
  bool initialized_ = false;
  bool shut_down_ = false;
  bool exited_ = false;
};

}  // namespace

bool serve_lsp(Host host) { return Server(std::move(host)).run(); }

}  // namespace rl::servers
