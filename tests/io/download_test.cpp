#include "io/download.h"

#include <cstdlib>
#include <random>

#include "base/strings.h"
#include "io/sha256.h"
#include "support/loopback_server.h"
#include "support/support.h"

namespace wsdg {
namespace {

using test::HttpRequest;
using test::HttpResponse;
using test::LoopbackServer;
using testing::HasSubstr;

class Download : public testing::Test {
protected:
    static std::string noise() {
        std::mt19937 random(1);
        std::string bytes(300'000, '\0');
        for (char& byte : bytes) byte = static_cast<char>(random());
        return bytes;
    }

    Remote remoteOn(const LoopbackServer& server) const {
        return {.url = server.url("/file"), .sha256 = sha256(content), .retryDelay = {}};
    }
    std::string failureOf(const Remote& remote) const {
        const std::string message = test::errorOf([&] { download(remote, path); });
        EXPECT_FALSE(std::filesystem::exists(path));
        return message;
    }
    void expectWhole(const Remote& remote) const {
        download(remote, path);
        EXPECT_TRUE(folder.read("new/file") == content);
        EXPECT_FALSE(std::filesystem::exists(folder / "new/file.part"));
    }

    const std::string content = noise();
    const test::TempFolder folder;
    const std::filesystem::path path = folder / "new/file";
    const std::function<HttpResponse(const HttpRequest&)> serveFile = [this](const HttpRequest& request) {
        return test::fileResponse(request, content);
    };
};

TEST(Sha256, MatchesThePublishedVectors) {
    EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    const test::TempFolder folder;
    EXPECT_EQ(sha256OfFile(folder.write("empty", "")),
              "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
}

TEST_F(Download, FetchesOnceAndReportsProgress) {
    const LoopbackServer server(serveFile);
    Progress last;
    download(remoteOn(server), path, {.onProgress = [&](const Progress& progress) {
                 if (progress.stage == "Downloading file") last = progress;
             }});
    EXPECT_EQ(last.done, content.size());
    EXPECT_EQ(last.total, content.size());
    expectWhole(remoteOn(server));
    EXPECT_EQ(server.requests().size(), 1);
}

TEST_F(Download, ResumesForAsLongAsItGetsFurther) {
    const LoopbackServer server([&](const HttpRequest& request) {
        HttpResponse response = serveFile(request);
        response.cutAfter = 50'000;
        return response;
    });
    expectWhole(remoteOn(server));
    ASSERT_EQ(server.requests().size(), 6);
    EXPECT_EQ(server.requests().back().headers["range"], "bytes=250000-");
}

TEST_F(Download, GoesOnFromAnEarlierCallsPart) {
    const LoopbackServer server(serveFile);
    folder.write("new/file.part", content.substr(0, 1000));
    expectWhole(remoteOn(server));
    EXPECT_EQ(server.requests().at(0).headers["range"], "bytes=1000-");
}

TEST_F(Download, StartsAfreshWhenThePartIsOfNoUse) {
    const LoopbackServer ranges(serveFile);
    const LoopbackServer noRanges([&](const HttpRequest&) { return HttpResponse{.body = content}; });
    for (const auto* server : {&ranges, &noRanges}) {
        for (const std::string& part : {std::string("stale"), content + "more"}) {
            std::filesystem::remove(path);
            folder.write("new/file.part", part);
            expectWhole(remoteOn(*server));
        }
    }
}

TEST_F(Download, ACutFileIsNeverUsed) {
    const LoopbackServer server(
        [&](const HttpRequest&) { return HttpResponse{.body = content, .cutAfter = 9}; });
    Remote remote = remoteOn(server);
    EXPECT_THAT(failureOf(remote), HasSubstr("can't download"));
    remote.sha256.clear();
    EXPECT_THAT(failureOf(remote), HasSubstr("can't download"));
}

TEST_F(Download, AnAlteredFileIsNeverUsed) {
    const LoopbackServer server(
        [&](const HttpRequest&) { return HttpResponse{.body = "?" + content.substr(1)}; });
    EXPECT_THAT(failureOf(remoteOn(server)), HasSubstr("SHA-256"));
    EXPECT_FALSE(std::filesystem::exists(folder / "new/file.part"));
}

TEST_F(Download, RefusesAnUnexpectedSize) {
    const LoopbackServer server(serveFile);
    EXPECT_THAT(failureOf({.url = server.url("/"), .size = 10}), HasSubstr("expected 10 bytes"));
    EXPECT_THAT(failureOf({.url = server.url("/"), .size = 400'000}), HasSubstr("expected 400000"));
    EXPECT_THAT(failureOf({.url = server.url("/"), .limit = 10}), HasSubstr("limit"));
}

TEST_F(Download, RetriesOnlyFaultsThatMayPass) {
    int count = 0;
    const LoopbackServer busy([&](const HttpRequest& request) {
        return ++count < 3 ? HttpResponse{.status = 503} : serveFile(request);
    });
    const LoopbackServer lacking([](const HttpRequest&) { return HttpResponse{.status = 404}; });
    EXPECT_THAT(failureOf(remoteOn(lacking)), HasSubstr("status 404"));
    EXPECT_EQ(lacking.requests().size(), 1);
    expectWhole(remoteOn(busy));
}

TEST_F(Download, CanBeCancelled) {
    std::stop_source stop;
    const LoopbackServer server([&](const HttpRequest& request) {
        stop.request_stop();
        return serveFile(request);
    });
    EXPECT_THROW(download(remoteOn(server), path, {.stop = stop.get_token()}), Cancelled);
    EXPECT_FALSE(std::filesystem::exists(path));
}

TEST_F(Download, KeepsTheTokenFromAnotherServerAndGathersHeaders) {
    const LoopbackServer store(serveFile);
    const LoopbackServer hub([&](const HttpRequest&) {
        return HttpResponse{.status = 302,
                            .headers = {{"Location", store.url("/blob")}, {"X-Commit", "abc"}}};
    });
    Remote remote = remoteOn(hub);
    remote.bearerToken = "made-up";
    const RemoteInfo info = askAbout(remote);
    EXPECT_EQ(info.size, content.size());
    EXPECT_EQ(info.headers.at("x-commit"), "abc");
    expectWhole(remote);

    ASSERT_EQ(store.requests().size(), 2);
    for (auto request : hub.requests()) EXPECT_EQ(request.headers["authorization"], "Bearer made-up");
    for (const auto& request : store.requests()) EXPECT_FALSE(request.headers.contains("authorization"));
}

TEST_F(Download, KeepsTheTokenFromAnotherHostOnTheSamePort) {
    const LoopbackServer server([&](const HttpRequest& request) {
        if (request.target == "/blob") return serveFile(request);
        const std::string other = replaced(request.headers.at("host"), "127.0.0.1", "localhost");
        return HttpResponse{.status = 307, .headers = {{"Location", "http://" + other + "/blob"}}};
    });
    Remote remote = remoteOn(server);
    remote.bearerToken = "made-up";
    expectWhole(remote);
    EXPECT_TRUE(server.requests().at(0).headers.contains("authorization"));
    EXPECT_FALSE(server.requests().at(1).headers.contains("authorization"));
}

TEST_F(Download, RefusesHeadersPastTheLimitAtOnce) {
    const LoopbackServer server([&](const HttpRequest& request) {
        HttpResponse response = serveFile(request);
        for (int line = 0; line < 270; ++line)
            response.headers["X-" + std::to_string(line)] = std::string(1000, 'x');
        return response;
    });
    EXPECT_THAT(failureOf(remoteOn(server)), HasSubstr("limit of 256 kB"));
    EXPECT_THAT(test::errorOf([&] { askAbout(remoteOn(server)); }), HasSubstr("limit of 256 kB"));
    EXPECT_EQ(server.requests().size(), 2);
}

TEST_F(Download, GoesThroughTheUsersProxy) {
    const LoopbackServer origin(serveFile);
    const LoopbackServer proxy(serveFile);
    ::setenv("http_proxy", proxy.url().c_str(), 1);
    expectWhole(remoteOn(origin));
    ::unsetenv("http_proxy");
    EXPECT_EQ(proxy.requests().at(0).target, origin.url("/file"));
    EXPECT_TRUE(origin.requests().empty());
}

}  // namespace
}  // namespace wsdg
