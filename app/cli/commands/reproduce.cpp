#include "cli/command_output.h"
#include "cli/console.h"
#include "cli/engine_options.h"
#include "io/output_file.h"
#include "report/paper_report.h"

namespace wsdg::cli {
namespace {

class ReproduceCommand final : public Command {
public:
    std::vector<Option> options() override {
        return engine_.after({{"-o,--output", &output_, "The HTML file to write", true},
                              {"--corpus", &corpus_, "A labelled corpus to play, in place of the paper's"}});
    }

    int run(const Job& job) override {
        const PaperSetup setup(engine_.assignments(), corpus_);
        requireOwnName(output_, {corpus_, engine_.file()});
        OutputFile report(output_);
        if (!setup.missing.empty()) printMessage(missingNotice(setup));
        Resources resources;
        report.write(reproducePaper(setup, resources, job));
        report.commit();
        return 0;
    }

private:
    EngineOptions engine_;
    std::string output_;
    std::string corpus_;
};

}  // namespace

std::unique_ptr<Command> reproduceCommand() {
    return std::make_unique<ReproduceCommand>();
}

}  // namespace wsdg::cli
