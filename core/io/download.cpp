#include "io/download.h"

#include <array>
#include <cstdio>
#include <exception>
#include <functional>
#include <memory>
#include <thread>

#include <curl/curl.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "base/strings.h"
#include "base/version.h"
#include "io/file_descriptor.h"
#include "io/file_lock.h"
#include "io/sha256.h"

namespace wsdg {
namespace {

constexpr std::size_t serverHeaderLimit = std::size_t{256} << 10;

/// One request. Exceptions of its callbacks are carried across libcurl.
class Transfer {
public:
    Transfer(const Remote& remote, const Job& job, std::string stage)
        : remote_(remote), job_(job), stage_(std::move(stage)) {
        set(CURLOPT_URL, remote.url.c_str());
        set(CURLOPT_PROTOCOLS_STR, "http,https");
        set(CURLOPT_REDIR_PROTOCOLS_STR, remote.url.starts_with("https:") ? "https" : "http,https");
        set(CURLOPT_FOLLOWLOCATION, 1L);
        set(CURLOPT_MAXREDIRS, 10L);
        set(CURLOPT_FAILONERROR, 1L);
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_CONNECTTIMEOUT, 20L);
        set(CURLOPT_LOW_SPEED_LIMIT, 1L);
        set(CURLOPT_LOW_SPEED_TIME, 30L);
        set(CURLOPT_BUFFERSIZE, 512L * 1024);
        set(CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
        set(CURLOPT_USERAGENT, fmt::format("wsdg/{}", programVersion()).c_str());
        set(CURLOPT_ERRORBUFFER, message_.data());
        set(CURLOPT_NOPROGRESS, 0L);
        set(CURLOPT_XFERINFOFUNCTION, &Transfer::onProgress);
        set(CURLOPT_XFERINFODATA, this);
        set(CURLOPT_HEADERFUNCTION, &Transfer::onHeader);
        set(CURLOPT_HEADERDATA, this);
        if (remote.bearerToken.empty()) return;
        set(CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
        set(CURLOPT_XOAUTH2_BEARER, remote.bearerToken.c_str());
    }

    using Sink = std::function<void(std::string_view)>;

    void head() {
        set(CURLOPT_NOBODY, 1L);
        perform();
    }

    void get(std::size_t offset, Sink content) {
        offset_ = offset;
        set(CURLOPT_RESUME_FROM_LARGE, static_cast<curl_off_t>(offset));
        set(CURLOPT_WRITEFUNCTION, &Transfer::onBytes);
        set(CURLOPT_WRITEDATA, this);
        sink_ = std::move(content);
        perform();
    }

    bool succeeded() const { return result_ == CURLE_OK; }
    bool refusedToResume() const { return result_ == CURLE_RANGE_ERROR || refusal() == 416; }

    bool mayPass() const {
        if (const long status = refusal()) return status == 408 || status == 429 || status >= 500;
        return result_ != CURLE_UNSUPPORTED_PROTOCOL && result_ != CURLE_URL_MALFORMAT &&
               result_ != CURLE_TOO_MANY_REDIRECTS && result_ != CURLE_PEER_FAILED_VERIFICATION;
    }

    DownloadError error() const {
        if (const long status = refusal()) {
            return {remote_.url, fmt::format("the server answered with HTTP status {}", status), status};
        }
        return {remote_.url,
                fmt::format("can't download: {}; check the connection and any proxy",
                            message_[0] != '\0' ? message_.data() : curl_easy_strerror(result_))};
    }

    RemoteInfo info() const {
        curl_off_t length = -1;
        curl_easy_getinfo(handle_.get(), CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &length);
        return {length < 0 ? std::nullopt : std::optional<std::size_t>(length), headers_};
    }

private:
    template <class Value>
    void set(CURLoption option, Value value) {
        curl_easy_setopt(handle_.get(), option, value);
    }

    long refusal() const {
        long status = 0;
        curl_easy_getinfo(handle_.get(), CURLINFO_RESPONSE_CODE, &status);
        return result_ == CURLE_HTTP_RETURNED_ERROR ? status : 0;
    }

    void perform() {
        result_ = curl_easy_perform(handle_.get());
        if (thrown_) std::rethrow_exception(thrown_);
    }

    template <class Action>
    bool carried(Action action) {
        try {
            action();
        } catch (...) {
            thrown_ = std::current_exception();
        }
        return !thrown_;
    }

    void addHeader(std::string_view line) {
        if ((headerBytes_ += line.size()) > serverHeaderLimit)
            throw Error(remote_.url, fmt::format("the server's headers are larger than the limit of {} kB",
                                                 serverHeaderLimit >> 10));
        if (const std::size_t colon = line.find(':'); colon != std::string_view::npos)
            headers_.emplace(asciiLower(line.substr(0, colon)), trimmed(line.substr(colon + 1)));
    }

    static std::size_t onHeader(char* bytes, std::size_t /*one*/, std::size_t count, void* data) {
        auto& self = *static_cast<Transfer*>(data);
        return self.carried([&] { self.addHeader({bytes, count}); }) ? count : 0;
    }

    static std::size_t onBytes(char* bytes, std::size_t /*one*/, std::size_t count, void* data) {
        auto& self = *static_cast<Transfer*>(data);
        return self.carried([&] { self.sink_({bytes, count}); }) ? count : 0;
    }

    static int onProgress(void* data, curl_off_t total, curl_off_t done, curl_off_t, curl_off_t) {
        auto& self = *static_cast<Transfer*>(data);
        const std::size_t whole = self.remote_.size.value_or(total > 0 ? self.offset_ + total : 0);
        return self.carried([&] { self.job_.report(self.stage_, self.offset_ + done, whole); }) ? 0 : 1;
    }

    const Remote& remote_;
    const Job& job_;
    std::string stage_;
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle_{curl_easy_init(), curl_easy_cleanup};
    std::array<char, CURL_ERROR_SIZE> message_{};
    std::map<std::string, std::string> headers_;
    std::size_t headerBytes_ = 0;
    Sink sink_;
    std::size_t offset_ = 0;
    std::exception_ptr thrown_;
    CURLcode result_ = CURLE_OK;
};

/// Throws the transfer's error if another attempt is of no use, and otherwise waits for that attempt.
void awaitRetry(const Transfer& transfer, int failures, const Remote& remote, const Job& job) {
    if (!transfer.mayPass() || failures >= remote.attempts) throw transfer.error();
    const auto end = std::chrono::steady_clock::now() + remote.retryDelay * (1 << (failures - 1));
    while (std::chrono::steady_clock::now() < end) {
        job.report("Waiting to try again");
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

/// Brings `part` to the end of the remote file, going on from what it holds where that can be checked.
void fillPart(const Remote& remote, const std::filesystem::path& part, const Job& job) {
    const FileDescriptor file(part, O_WRONLY | O_CREAT | O_APPEND);
    bool resumes = !remote.sha256.empty();
    std::size_t furthest = std::filesystem::file_size(part);
    for (int failures = 0;;) {
        if (!resumes) std::filesystem::resize_file(part, 0);
        std::size_t size = std::filesystem::file_size(part);
        if (size > 0 && remote.size && size >= *remote.size) break;

        Transfer transfer(remote, job, "Downloading " + part.stem().string());
        transfer.get(size, [&](std::string_view bytes) {
            size += bytes.size();
            if (remote.size && size > *remote.size) {
                throw DownloadError(remote.url, fmt::format("not the expected {} bytes", *remote.size));
            }
            if (size > remote.limit) throwTooLarge(remote.url, remote.limit);
            writeAll(file, bytes, part);
        });
        if (transfer.succeeded()) break;
        if (resumes && transfer.refusedToResume()) {
            resumes = false;
            continue;
        }
        failures = resumes && size > furthest ? 1 : failures + 1;
        furthest = std::max(furthest, size);
        awaitRetry(transfer, failures, remote, job);
    }
    if (::fsync(file.get()) != 0) throwFileError(part, "write");
}

/// Empty if the file is as expected.
std::string flawOf(const Remote& remote, const std::filesystem::path& file, const Job& job) {
    const std::size_t size = std::filesystem::file_size(file);
    if (remote.size && size != *remote.size) {
        return fmt::format("{} bytes instead of the expected {}", size, *remote.size);
    }
    if (remote.sha256.empty() || sha256OfFile(file, job) == asciiLower(remote.sha256)) return {};
    return "its SHA-256 is not the expected one";
}

}  // namespace

RemoteInfo askAbout(const Remote& remote, const Job& job) {
    for (int failures = 1;; ++failures) {
        Transfer transfer(remote, job, "Asking the server");
        transfer.head();
        if (transfer.succeeded()) return transfer.info();
        awaitRetry(transfer, failures, remote, job);
    }
}

void download(const Remote& remote, const std::filesystem::path& path, const Job& job) {
    namespace fs = std::filesystem;
    fs::create_directories(fs::absolute(path).parent_path());
    const FileLock lock(path, job);
    if (!remote.sha256.empty() && fs::exists(path) && flawOf(remote, path, job).empty()) return;

    const fs::path part = path.string() + ".part";
    // What an earlier call left may be of another file, so a flaw then earns one fresh start.
    for (bool isFresh = !fs::exists(part);; isFresh = true) {
        fillPart(remote, part, job);
        const std::string flaw = flawOf(remote, part, job);
        if (flaw.empty()) break;
        fs::remove(part);
        if (isFresh) throw DownloadError(remote.url, flaw + ", so the download was discarded");
    }
    if (std::rename(part.c_str(), path.c_str()) != 0) throwFileError(path, "write");
}

}  // namespace wsdg
