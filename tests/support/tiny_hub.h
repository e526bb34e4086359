#pragma once

#include <filesystem>

#include "support/loopback_server.h"

namespace wsdg::test {

/// What the Hugging Face hub would answer if its one model, owner/tiny, had the files in `folder`.
HttpResponse hubResponse(const HttpRequest& request, const std::filesystem::path& folder);

}  // namespace wsdg::test
