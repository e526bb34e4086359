#include "support/loopback_server.h"

#include <array>
#include <cstdlib>
#include <span>

#include <fmt/format.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/strings.h"
#include "io/file_descriptor.h"

namespace wsdg::test {
namespace {

std::optional<HttpRequest> receiveRequest(int connection) {
    std::string text;
    while (text.find("\r\n\r\n") == std::string::npos) {
        std::array<char, 4096> buffer;
        const auto count = ::recv(connection, buffer.data(), buffer.size(), 0);
        if (count <= 0) return std::nullopt;
        text.append(buffer.data(), count);
    }
    const auto rows = lines(text);
    const auto start = fields(rows.at(0));
    HttpRequest request{.method = std::string(start.at(0)), .target = std::string(start.at(1))};
    for (const std::string_view row : std::span(rows).subspan(1)) {
        const std::size_t colon = row.find(':');
        if (colon == std::string_view::npos) continue;
        request.headers.emplace(asciiLower(row.substr(0, colon)), trimmed(row.substr(colon + 1)));
    }
    return request;
}

}  // namespace

HttpResponse fileResponse(const HttpRequest& request, std::string_view content) {
    const auto range = request.headers.find("range");
    if (range == request.headers.end()) return {.body = std::string(content)};
    const auto first = parseNumber<std::size_t>(fields(range->second, "=-").at(1)).value();
    if (first >= content.size()) return {.status = 416};
    return {.status = 206,
            .body = std::string(content.substr(first)),
            .headers = {
                {"Content-Range", fmt::format("bytes {}-{}/{}", first, content.size() - 1, content.size())}}};
}

LoopbackServer::LoopbackServer(std::function<HttpResponse(const HttpRequest&)> respond)
    : respond_(std::move(respond)), socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    for (const char* name : {"http_proxy", "all_proxy", "ALL_PROXY", "no_proxy", "NO_PROXY"})
        ::unsetenv(name);

    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (::bind(socket_, generic, size) != 0 || ::listen(socket_, 16) != 0 ||
        ::getsockname(socket_, generic, &size) != 0) {
        throwFileError("127.0.0.1", "listen");
    }
    port_ = ntohs(address.sin_port);
    thread_ = std::thread([this] {
        for (int connection = 0; (connection = ::accept4(socket_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
            serve(connection);
            ::close(connection);
        }
    });
}

LoopbackServer::~LoopbackServer() {
    ::shutdown(socket_, SHUT_RDWR);
    thread_.join();
    ::close(socket_);
}

std::string LoopbackServer::url(std::string_view path) const {
    return fmt::format("http://127.0.0.1:{}{}", port_, path);
}

std::vector<HttpRequest> LoopbackServer::requests() const {
    const std::scoped_lock lock(mutex_);
    return requests_;
}

void LoopbackServer::serve(int connection) {
    const auto request = receiveRequest(connection);
    if (!request) return;
    {
        const std::scoped_lock lock(mutex_);
        requests_.push_back(*request);
    }
    HttpResponse response = respond_(*request);
    response.headers.emplace("Content-Length", std::to_string(response.body.size()));
    std::string text = fmt::format("HTTP/1.1 {} Status\r\nConnection: close\r\n", response.status);
    for (const auto& [name, value] : response.headers) text += fmt::format("{}: {}\r\n", name, value);
    text += "\r\n";
    if (request->method != "HEAD")
        text.append(response.body, 0, response.cutAfter.value_or(std::string::npos));
    ::send(connection, text.data(), text.size(), MSG_NOSIGNAL);
}

}  // namespace wsdg::test
