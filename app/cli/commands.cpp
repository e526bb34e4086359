#include "cli/command.h"

namespace wsdg::cli {

// They are defined in commands/.
std::unique_ptr<Command> disambiguateCommand();
std::unique_ptr<Command> explainCommand();
std::unique_ptr<Command> trainAnnotatorCommand();
std::unique_ptr<Command> evaluateAnnotatorCommand();

std::unique_ptr<Command> evaluateCommand();
std::unique_ptr<Command> analyseCommand();
std::unique_ptr<Command> compareCommand();
std::unique_ptr<Command> priorsCommand();

std::unique_ptr<Command> trainCommand();

std::unique_ptr<Command> gridCommand();
std::unique_ptr<Command> mergeCommand();
std::vector<CommandEntry> vectorsCommands();

std::vector<CommandEntry> pairsCommands();
std::unique_ptr<Command> reproduceCommand();

std::unique_ptr<Command> alignLinkCommand();
std::unique_ptr<Command> alignTrainCommand();
std::unique_ptr<Command> alignPredictCommand();
std::unique_ptr<Command> alignEvaluateCommand();

std::unique_ptr<Command> fetchCommand();
std::vector<CommandEntry> runsCommands();

std::unique_ptr<Command> settingsCommand();
std::unique_ptr<Command> doctorCommand();
std::unique_ptr<Command> manualCommand();
std::unique_ptr<Command> completionCommand();

std::vector<CommandEntry> allCommands() {
    std::vector<CommandEntry> commands = {
        {"disambiguate", "Find the sense of each word in text, JSON Lines, CoNLL-U or XML",
         disambiguateCommand},
        {"explain", "Show why a word got its sense", explainCommand},

        {"evaluate", "Score a fresh run, or a key file, on a labelled corpus", evaluateCommand},
        {"analyse", "Group right and wrong answers by polysemy, sense rank, lemma and more", analyseCommand},
        {"compare", "Wins, losses and significance between systems", compareCommand},
        {"priors", "Score the same games under each prior", priorsCommand},

        {"train", "Train a sense model on tagged corpora, and fit its game", trainCommand},

        {"grid", "Play every combination of some settings", gridCommand},
        {"merge", "Join the outputs of disambiguate or grid run with --shard", mergeCommand},
        {"vectors", "Add, build, inspect and export word and sense vectors"},

        {"pairs", "Compare sentences by their senses: WiC, SICK, MRPC or your own pairs"},
        {"reproduce", "Remake the figures and tables of Tripodi and Navigli (2019), as HTML",
         reproduceCommand},

        {"align", "Align the senses of two dictionaries"},
        {"align link", "Suggest links between two dictionaries", alignLinkCommand},
        {"align train", "Learn a model from labelled pairs of definitions", alignTrainCommand},
        {"align predict", "Label pairs of definitions", alignPredictCommand},
        {"align evaluate", "Score labelled pairs against the gold ones", alignEvaluateCommand},

        {"runs", "List, repeat and export the runs of a workspace"},
        {"fetch", "List or download data sets and models", fetchCommand},

        {"annotator", "The tagger, parser and lemmatiser that read plain text"},
        {"annotator train", "Make their weights", trainAnnotatorCommand},
        {"annotator evaluate", "Score them on a treebank, or on a labelled corpus as plain text",
         evaluateAnnotatorCommand},

        {"settings", "List the presets and every setting", settingsCommand},
        {"doctor", "Say what is installed, cached and missing", doctorCommand},
        {"manual", "Print the man page", manualCommand},
        {"completion", "Print the script with which bash or zsh completes commands", completionCommand},
    };
    for (CommandEntry& entry : runsCommands()) commands.push_back(std::move(entry));
    for (CommandEntry& entry : vectorsCommands()) commands.push_back(std::move(entry));
    for (CommandEntry& entry : pairsCommands()) commands.push_back(std::move(entry));
    return commands;
}

}  // namespace wsdg::cli
