#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

namespace wsdg::test {

struct HttpRequest {
    std::string method;
    std::string target;                          ///< "/path", or a whole URL if it is sent to a proxy.
    std::map<std::string, std::string> headers;  ///< By name in lower case.
};

struct HttpResponse {
    int status = 200;
    std::string body;
    std::map<std::string, std::string> headers;  ///< Content-Length is added.
    std::optional<std::size_t> cutAfter;         ///< Drops the connection after this much of the body.
};

/// `content`, or the part of it that the request's Range asks for.
HttpResponse fileResponse(const HttpRequest& request, std::string_view content);

/// An HTTP server on a free port of 127.0.0.1, which answers one request at a time on its own thread.
/// It clears the process's proxy variables, so that requests to it go nowhere else.
class LoopbackServer {
public:
    explicit LoopbackServer(std::function<HttpResponse(const HttpRequest&)> respond);
    ~LoopbackServer();
    LoopbackServer(const LoopbackServer&) = delete;
    LoopbackServer& operator=(const LoopbackServer&) = delete;

    /// "http://127.0.0.1:PORT", then `path`.
    std::string url(std::string_view path = {}) const;
    std::vector<HttpRequest> requests() const;

private:
    void serve(int connection);

    std::function<HttpResponse(const HttpRequest&)> respond_;
    int socket_;
    int port_ = 0;
    mutable std::mutex mutex_;
    std::vector<HttpRequest> requests_;
    std::thread thread_;
};

}  // namespace wsdg::test
