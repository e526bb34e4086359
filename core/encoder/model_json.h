#pragma once

#include <filesystem>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "io/read_file.h"

namespace wsdg {

/// interpret(json) for one of a model's files. Whatever goes wrong is reported against that file.
template <class Interpret>
auto readModelJson(const std::filesystem::path& path, Interpret interpret) {
    const std::string text = readText(path, 256 * megabyte);
    try {
        return interpret(nlohmann::json::parse(text));
    } catch (const nlohmann::json::exception& error) {
        throw Error(path.string(), fmt::format("is damaged or incomplete ({:.120}); download the model again",
                                               error.what()));
    } catch (const Error& error) {
        throw Error(path.string(), error.what());
    }
}

}  // namespace wsdg
