#pragma once

#include <string>
#include <vector>

#include "experiment/run.h"
#include "support/scoped_variable.h"
#include "support/support.h"

namespace wsdg {

/// Gives each test its own list of tables.
class VectorsTest : public testing::Test {
protected:
    static Resources& resources() {
        static Resources shared;
        return shared;
    }
    static const SharedCorpus& sample() {
        static const SharedCorpus corpus = resolveCorpus("sample", resources().wordNet());
        return corpus;
    }
    /// The sample's answers.
    static Key play(std::string_view preset, const std::vector<std::string>& assignments = {}) {
        Configuration configuration = Configuration::fromPreset(preset);
        for (const std::string& assignment : assignments) configuration.assign(assignment);
        return playRun(resources(), sample(), configuration).key();
    }
    std::string write(std::string_view name, std::string_view content) const {
        return folder.write(name, content);
    }

    test::TempFolder folder;
    test::ScopedVariable dataHome{"XDG_DATA_HOME", folder.path()};
};

inline std::vector<float> copied(std::span<const float> row) {
    return {row.begin(), row.end()};
}

}  // namespace wsdg
