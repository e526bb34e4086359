#include "support/tiny_hub.h"

#include "io/read_file.h"
#include "io/sha256.h"

namespace wsdg::test {

HttpResponse hubResponse(const HttpRequest& request, const std::filesystem::path& folder) {
    const auto file = folder / std::filesystem::path(request.target).filename();
    if (!request.target.starts_with("/owner/tiny/resolve/") || !exists(file)) return {.status = 404};
    const std::string content = readBytes(file, 10 * megabyte);
    HttpResponse response = fileResponse(request, content);
    response.headers["ETag"] = '"' + sha256(content) + '"';
    response.headers["X-Repo-Commit"] = "c0ffee";
    return response;
}

}  // namespace wsdg::test
