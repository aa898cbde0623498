// Whatever goes wrong, a report stays whole and the rest of a batch is checked.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <list>

#include "cli/project.hpp"
#include "cli/workers.hpp"
#include "data/json.hpp"
#include "support/catch.hpp"
#include "text/error.hpp"
#include "text/files.hpp"
#include "text/limits.hpp"
#include "text/strings.hpp"

namespace rl::test {
namespace {

using Words = std::vector<std::string>;

const Words note_and_data = {"note.md", "validated-data.json"};

struct stat status_of(const std::string& path) {
  struct stat status{};
  REQUIRE(::lstat(path.c_str(), &status) == 0);
  return status;
}

void limit_file_size(rlim_t bytes) {
  const rlimit limit{bytes, bytes};
  ::setrlimit(RLIMIT_FSIZE, &limit);
}

// The exit status of `action` in a child process: 0 if it returns, 2 if it throws Error.
int in_child(const std::function<void()>& action) {
  const pid_t child = ::fork();
  if (child == 0) {
    try {
      action();
    } catch (const Error&) {
      ::_exit(2);
    }
    ::_exit(0);
  }
  int status = 0;
  ::waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace

TEST_CASE("fix keeps a symlink and a mode, and does not touch a clean file") {
  const Project project;
  const std::string target = project.write("runs/1.md", wrong_note);
  REQUIRE(::chmod(target.c_str(), 0664) == 0);
  REQUIRE(::symlink("runs/1.md", project.path("latest.md").c_str()) == 0);
  CHECK(project.run({"fix", "latest.md"}, {.prepare = [] { ::umask(077); }}).status == 0);
  CHECK(project.read("runs/1.md") == fixed_note);
  CHECK(S_ISLNK(status_of(project.path("latest.md")).st_mode));
  CHECK((status_of(target).st_mode & 0777U) == 0664);

  const std::array<timespec, 2> long_ago = {{{1000, 0}, {1000, 0}}};
  REQUIRE(::utimensat(AT_FDCWD, target.c_str(), long_ago.data(), 0) == 0);
  CHECK(project.run({"fix", "latest.md"}).status == 0);
  CHECK(status_of(target).st_mtime == 1000);
}

TEST_CASE("with no room to write, the report stays as it was") {
  const Project project;
  const std::string text = wrong_note + std::string(5000, '\n');
  project.write("note.md", text);
  const Run run = project.run({"fix"}, {.prepare = [] { limit_file_size(1000); }});
  CHECK(run.status == 2);
  CHECK(run.err ==
        "reportlint: error: note.md: was not written: file too large; free some space and run again\n");
  CHECK(project.read("note.md") == text);
  CHECK(files_below(project.path()) == note_and_data);
}

TEST_CASE("a read-only folder or file is refused") {
  const Project project;
  const std::string note = project.write("note.md", wrong_note);
  const auto [folder_mode, file_mode] = GENERATE(table<mode_t, mode_t>({{0555, 0666}, {0777, 0444}}));
  ::chmod(note.c_str(), file_mode);
  ::chmod(project.path().c_str(), folder_mode);
  // Root may write anything, so the child gives that up.
  CHECK(in_child([&] {
          constexpr uid_t nobody = 65534;
          if (::getuid() != 0 || ::setuid(nobody) == 0) write_file(note, fixed_note);
        }) == 2);
  ::chmod(project.path().c_str(), 0700);
  CHECK(project.read("note.md") == wrong_note);
  CHECK(files_below(project.path()) == note_and_data);
}

TEST_CASE("not even root rewrites a read-only file") {
  const Project project;
  ::chmod(project.write("note.md", wrong_note).c_str(), 0444);
  const Run run = project.run({"fix", "note.md"});
  CHECK(run.status == 2);
  CHECK(run.err ==
        "reportlint: error: note.md: was not written: it is read-only; make it writable, or write a copy "
        "with --output\n");
  CHECK(project.read("note.md") == wrong_note);
}

TEST_CASE("a write keeps the file's ACL and extended attributes") {
  using namespace std::string_literals;
  // Version 2, then the owner, user 1234, the group, the mask and others.
  const std::string acl =
      "\2\0\0\0"
      "\1\0\6\0\xFF\xFF\xFF\xFF"
      "\2\0\6\0\xD2\4\0\0"
      "\4\0\0\0\xFF\xFF\xFF\xFF"
      "\x10\0\6\0\xFF\xFF\xFF\xFF"
      "\x20\0\0\0\xFF\xFF\xFF\xFF"s;
  const auto [name, value] = GENERATE_COPY(
      table<std::string, std::string>({{"system.posix_acl_access", acl}, {"user.desk", "pumps"}}));
  const Project project;
  const std::string note = project.write("note.md", wrong_note);
  if (::setxattr(note.c_str(), name.c_str(), value.data(), value.size(), 0) != 0) {
    WARN("this file system has no " << name);
    return;
  }
  write_file(note, fixed_note);
  std::string kept(value.size(), '?');
  ::getxattr(note.c_str(), name.c_str(), kept.data(), kept.size());
  CHECK(kept == value);
}

TEST_CASE("a colleague's file stays theirs") {
  if (::getuid() != 0) {
    WARN("only root can make another user's file");
    return;
  }
  const Project project;
  const std::string note = project.write("note.md", fixed_note);
  REQUIRE(::chown(note.c_str(), 1234, 1235) == 0);
  ::chmod(note.c_str(), 0666);
  ::chmod(project.path().c_str(), 0777);
  const uid_t writer = GENERATE(0U, 65534U);
  CHECK(in_child([&] {
          if (::setuid(writer) == 0) write_file(note, right_note, fixed_note);
        }) == 0);
  CHECK(project.read("note.md") == right_note);
  CHECK((status_of(note).st_uid == 1234 && status_of(note).st_gid == 1235));
  CHECK(files_below(project.path()) == note_and_data);
}

TEST_CASE("a worker dies with its command, and writes nothing afterwards") {
  const TempFolder folder;
  std::array<int, 2> ends{};
  REQUIRE(::pipe(ends.data()) == 0);
  const auto outlive_command = [&](std::size_t) {
    ::kill(::getppid(), SIGKILL);
    ::sleep(2);
    return folder.write("late.md", "late");
  };
  CHECK(in_child([&] {
          cli::run_in_workers(1, 1, outlive_command, [](std::size_t, const cli::JobResult&) {});
        }) == 128 + SIGKILL);
  // The pipe closes when the worker, which holds it too, has gone.
  ::close(ends[1]);
  char byte = 0;
  CHECK(::read(ends[0], &byte, 1) == 0);
  ::close(ends[0]);
  CHECK_FALSE(folder.has("late.md"));
}

TEST_CASE("an empty report is an error, and is left empty") {
  const auto [name, text] = GENERATE(
      table<std::string, std::string>({{"note.md", ""},
                                       {"note.md", "---\nticker: ACME\n---\n \n<!-- draft -->\n"},
                                       {"note.html", "<html><body><script>draw()</script></body>"}}));
  const Project project;
  project.write(name, text);
  const Run run = project.run({GENERATE("check", "fix", "claims"), name});
  CHECK(run.status == 2);
  CHECK(run.err ==
        "reportlint: error: " + name +
            ": the report is empty: it has no text to check; write it again, or name another file\n");
  CHECK(project.read(name) == text);
}

TEST_CASE("a kill in mid-write leaves the old report, and the next write clears up") {
  const Project project;
  const std::string note = project.write("note.md", wrong_note);
  CHECK(in_child([&] {
          limit_file_size(10);
          std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
          write_file(note, fixed_note);
        }) == 128 + SIGKILL);
  CHECK(project.read("note.md") == wrong_note);
  CHECK(files_below(project.path()).size() == 3);
  CHECK(parse_json(project.run({"fix", "--format", "json"}).out, "output")["files"].items().size() == 1);
  CHECK(project.read("note.md") == fixed_note);
  CHECK(files_below(project.path()) == note_and_data);
}

TEST_CASE("a report that changed after it was read is not overwritten") {
  const Project project;
  const std::string note = project.write("note.md", "the author's new text");
  CHECK_THROWS_WITH(write_file(note, fixed_note, wrong_note),
                    note + ": was not written: it changed after it was read; run again");
  CHECK(project.read("note.md") == "the author's new text");
  CHECK(files_below(project.path()) == note_and_data);
}

TEST_CASE("several runs of fix at once all leave every report fixed once") {
  const Project project;
  constexpr int reports = 30;
  for (int i = 0; i < reports; ++i) project.write(std::to_string(i) + ".md", wrong_note);
  std::list<Process> runs;
  for (int i = 0; i < 3; ++i) runs.emplace_back(Words{"fix"}, RunOptions{.folder = project.path()});
  for (Process& run : runs) CHECK(run.wait().err.empty());
  for (int i = 0; i < reports; ++i) CHECK(project.read(std::to_string(i) + ".md") == fixed_note);
  CHECK(files_below(project.path()).size() == reports + 1);
}

TEST_CASE("a closed pipe ends the run quietly, with the report whole") {
  const Project project;
  project.write("note.md", wrong_note);
  const auto close_the_reader = [] {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0 || ::dup2(ends[1], STDOUT_FILENO) < 0) ::_exit(1);
    ::close(ends[0]);
  };
  const Run run = project.run({"fix"}, {.prepare = close_the_reader});
  CHECK(run.status == 2);
  CHECK(run.err.empty());
  CHECK(project.read("note.md") == fixed_note);
}

TEST_CASE("with standard output closed, a batch is still fixed") {
  const Project project;
  const Words names = {"a.md", "b.md", "c.md", "d.md"};
  for (const std::string& name : names) project.write(name, wrong_note);
  CHECK(project.run({"fix", "--jobs", "1"}, {.prepare = [] { ::close(STDOUT_FILENO); }}).status == 0);
  for (const std::string& name : names) CHECK(project.read(name) == fixed_note);
}

TEST_CASE("markup that defeats a parser costs a batch no other file") {
  const Project project;
  std::string fonts;
  for (int i = 0; i < 4000; ++i) fonts += "<p><font size=" + std::to_string(i) + ">x";
  std::string nested;
  for (int i = 0; i < 100000; ++i) nested += "<div>";
  const Words hard = {"<table><svg><desc><![CDATA[a]]>b</desc></svg></table>",
                      "<table><svg><select><title><select></table>x", fonts, nested};
  for (std::size_t i = 0; i < hard.size(); ++i) {
    project.write(std::to_string(i) + "-a.html", hard[i]);
    project.write(std::to_string(i) + "-b.md", wrong_note);
  }
  const Run run = project.run({"check", "--format", "json", "--jobs", GENERATE("1", "3")});
  const Value files = parse_json(run.out, "output")["files"];
  REQUIRE(files.items().size() == 2 * hard.size());
  for (std::size_t i = 0; i < hard.size(); ++i) CHECK(files.items()[2 * i + 1]["result"].text() == "FAIL");
  CHECK(run.status == 2);
}

TEST_CASE("a file that hangs or is too large costs a batch no other file") {
  const Project project;
  project.write("note.md", wrong_note);
  REQUIRE(::mkfifo(project.path("stuck.md").c_str(), 0600) == 0);
  REQUIRE(::truncate(project.write("huge.md", "").c_str(), limits::file_bytes + 1) == 0);
  const Run run = project.run({"check", "stuck.md", "huge.md", "note.md", "--timeout", "2", "-j", "1", "-q"});
  CHECK(run.err ==
        "reportlint: error: stuck.md: took too long and was given up; simplify its markup or its data, or "
        "allow more time with --timeout\n"
        "reportlint: error: huge.md: is larger than the limit of 32 MB; split it, or move embedded images "
        "out of it\n");
  CHECK(run.out.starts_with("note.md:3:6: blocker"));
}

TEST_CASE("workers give results in order, and one that dies loses only its own job") {
  std::string results;
  cli::run_in_workers(
      10, GENERATE(1U, 4U),
      [](std::size_t job) {
        if (job == 2 || job == 3) std::raise(SIGKILL);
        if (job == 9) ::_exit(1);
        return std::string(job == 5 ? 3'000'000 : 1, static_cast<char>('0' + job));
      },
      [&](std::size_t, const cli::JobResult& result) {
        results += result.signal == 0 ? result.reply.back() : 'x';
      });
  CHECK(results == "01xx45678x");
}

TEST_CASE("thousands of paths on standard input give the same output with any number of workers") {
  const Project project;
  std::string list;
  for (int i = 0; i < 2000; ++i) {
    list += project.write(std::to_string(i) + ".md", i % 7 == 0 ? wrong_note : right_note) + "\n";
  }
  const Run one = project.run({"check", "--files-from", "-", "--jobs", "1"}, {.input = list});
  CHECK(contains(one.out, "Checked 2,000 reports: 286 blockers"));
  CHECK(project.run({"check", "--files-from", "-", "--jobs", "5"}, {.input = list}).out == one.out);
}

}  // namespace rl::test
