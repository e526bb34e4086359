#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.h"
#include "base/job.h"
#include "io/read_file.h"

namespace wsdg {

/// A file on an HTTP or HTTPS server. Proxies come from https_proxy, http_proxy, all_proxy and no_proxy.
struct Remote {
    std::string url;
    std::string bearerToken;          ///< Never follows a redirect to another host, port or scheme.
    std::string sha256;               ///< Expected, if it is known. Only then can a download resume.
    std::optional<std::size_t> size;  ///< Expected, if it is known.
    std::size_t limit = 32768 * megabyte;
    int attempts = 4;                           ///< In a row without progress, for faults that may pass.
    std::chrono::milliseconds retryDelay{500};  ///< Doubles with each of them.
};

class DownloadError : public Error {
public:
    DownloadError(std::string_view url, std::string_view cause, long status = 0)
        : Error(url, cause), status_(status) {}

    /// The HTTP status with which the server refused, or 0 for any other fault.
    long status() const { return status_; }

private:
    long status_;
};

struct RemoteInfo {
    std::optional<std::size_t> size;  ///< From the last response.
    /// By name in lower case, from every response along the redirects; the first to give a name wins.
    std::map<std::string, std::string> headers;
};

/// Asks about a file without fetching it.
RemoteInfo askAbout(const Remote& remote, const Job& job = {});

/// Fetches a file to `path`, making its folder. It appears whole and checked, or not at all. What has
/// arrived is kept in PATH.part for the next call. If another process is fetching it, this one waits.
void download(const Remote& remote, const std::filesystem::path& path, const Job& job = {});

}  // namespace wsdg
