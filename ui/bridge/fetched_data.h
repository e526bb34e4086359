#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "bridge/session.h"
#include "experiment/sourced_corpus.h"

namespace wsdg::ui {

/// A service: which public data is at hand. Finding out takes each file's SHA-256, so a job does it.
class FetchedData : public QObject {
    Q_OBJECT

public:
    struct Contents {
        std::vector<bool> isPresent;  ///< For each of allDataSets().
        std::vector<CorpusChoice> corpora;
        std::vector<std::pair<std::string, std::filesystem::path>> corpusFiles;  ///< With their titles.
        bool hasPublishedKeys = false;
    };

    explicit FetchedData(Session& session);

    /// Nothing is at hand before the first check has ended.
    const Contents& contents() const { return contents_; }
    /// Reads the files only if one of them has changed.
    void check();

signals:
    void changed();

private:
    Contents contents_;
    std::string stamp_;
    JobRunner checker_;
};

}  // namespace wsdg::ui
