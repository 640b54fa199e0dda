#include "wire.h"

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

#include "crash.h"

namespace fairmark {
namespace {

constexpr int kAnswers = 3;
constexpr int kRequests = 4;

// Reads may be greedy, since the grader sends nothing more until it has every answer.
std::string read_line() {
  std::string line;
  while (line.empty() || line.back() != '\n') {
    char buffer[4096];
    const ssize_t length = read(kRequests, buffer, sizeof buffer);
    if (length <= 0) _exit(0);
    line.append(buffer, length);
  }
  line.pop_back();
  return line;
}

// A line may hold several requests, with spaces between them.
std::string next_request() {
  static std::string line;
  static std::size_t start = 0;
  if (start >= line.size()) {
    line = read_line() + " ";
    start = 0;
  }
  const std::size_t end = line.find(' ', start);
  const std::string request = line.substr(start, end - start);
  start = end + 1;
  return request;
}

}  // namespace

Request read_request() {
  const std::string line = next_request();
  Request fields(1);
  for (std::size_t at = 0; at < line.size(); at++) {
    if (line[at] == '\t') {
      fields.emplace_back();
    } else if (line[at] == '%') {
      fields.back() += static_cast<char>(std::stoi(line.substr(at + 1, 2), nullptr, 16));
      at += 2;
    } else {
      fields.back() += line[at];
    }
  }
  return fields;
}

void answer(const std::string& members) {
  // The line break in front closes anything that student code left unfinished on the descriptor.
  const std::string line = "\n{" + members + "}\n";
  for (std::size_t sent = 0; sent < line.size();) {
    const ssize_t length = write(kAnswers, line.data() + sent, line.size() - sent);
    if (length <= 0) _exit(0);
    sent += length;
  }
}

std::string json(const std::string& text) {
  std::string quoted = "\"";
  for (const unsigned char letter : text) {
    if (letter < ' ' || letter == '"' || letter == '\\') {
      char escape[8];
      std::snprintf(escape, sizeof escape, "\\u%04x", letter);
      quoted += escape;
    } else {
      quoted += static_cast<char>(letter);
    }
  }
  return quoted + "\"";
}

std::string in_child(void (*work)(const Request&), const Request& request) {
  // Student code can exit with status 0 too, so finishing is shown in memory that both processes share.
  static bool* finished = static_cast<bool*>(mmap(nullptr, 1, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  *finished = false;
  watch_for_crash();
  const pid_t child = fork();
  if (child == 0) {
    work(request);
    *finished = true;
    _exit(0);
  }
  int status = 0;
  waitpid(child, &status, 0);
  if (*finished) return "";
  const int code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
  const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  return "\"childExit\":" + std::to_string(code) + ",\"childSignal\":" + std::to_string(signal) +
      ",\"stack\":" + json(crash_stack());
}

}  // namespace fairmark
