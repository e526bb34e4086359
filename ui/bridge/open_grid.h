#pragma once

#include <string>

#include "bridge/run_list.h"
#include "bridge/session.h"
#include "workspace/grid_results.h"

namespace wsdg::ui {

/// A service: the experiment of the Grid page. Its cells are runs of the open workspace.
class OpenGrid : public QObject {
    Q_OBJECT

public:
    explicit OpenGrid(Session& session);

    const Grid& grid() const { return grid_; }
    /// The file or example that it came from; empty until one is opened.
    const std::string& source() const { return source_; }
    /// Whether it differs from its source in more than the corpus.
    bool isEdited() const { return isEdited_; }
    /// Null while it is read, or if it can't be.
    const SharedCorpus& corpus() const { return corpus_; }
    const GridResults& results() const { return results_; }
    bool isPlaying() const { return player_.isBusy(); }

    /// These two throw, and change nothing, if the experiment can't be played.
    void open(const std::string& source);
    void edit(Grid grid);
    void setCorpus(const std::string& corpus);
    /// Plays the missing cells. If that needs a download, it asks first.
    void play();
    void stop() { player_.cancel(); }

signals:
    void gridChanged();
    void resultsChanged();

private:
    void change(Grid grid);
    void readCorpus();
    void findResults();
    void playCells();

    Session& session_;
    RunList& runs_;
    Grid grid_;
    std::string source_;
    bool isEdited_ = false;
    bool playsOnceRead_ = false;
    SharedCorpus corpus_;
    GridResults results_;
    JobRunner reader_;
    JobRunner player_;
};

}  // namespace wsdg::ui
