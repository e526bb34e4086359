#pragma once

#include <initializer_list>

#include "bridge/benchmark.h"
#include "pages/page.h"

class QComboBox;

namespace wsdg::ui {

class EmptyState;

/// A page about the shared benchmark, with the box that chooses it.
class BenchmarkPage : public Page {
public:
    explicit BenchmarkPage(Session& session);

protected:
    Benchmark& benchmark() const { return benchmark_; }
    /// Fills the page with a widget, which stays hidden until showResult().
    void setResultView(QWidget* view);
    void showResult();
    /// In place of the result, while a job is making it or after the job was stopped.
    void showWaiting(bool isBusy);
    /// The benchmark's box, then `controls`.
    QWidget* makeHeaderWith(std::initializer_list<QWidget*> controls);
    QWidget* makeImportButton();
    /// The caveat of the built-in benchmark, if that is the one.
    QString benchmarkNote() const;

    /// Called, with the page in view and a benchmark at hand, whenever anything may have changed.
    virtual void follow() = 0;
    void refresh() final;
    void showEvent(QShowEvent* event) override;

private:
    void listBenchmarks();

    Benchmark& benchmark_;
    QComboBox* benchmarkBox_;
    EmptyState* state_ = nullptr;
};

/// A box that stays narrow, however long the names in it.
QComboBox* makeNarrowBox(const QString& name, int letters);

/// "#3 paper, iterations=5"; a run that isn't saved has no number.
QString runTitle(const RunInfo& run);

}  // namespace wsdg::ui
