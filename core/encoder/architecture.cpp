#include "encoder/architecture.h"

#include "encoder/model_json.h"
#include "nn/attention.h"

namespace wsdg {

Architecture readArchitecture(const std::filesystem::path& path) {
    return readModelJson(path, [](const nlohmann::json& config) {
        const std::string family = config.value("model_type", "");
        const bool isRoberta = family == "roberta" || family == "xlm-roberta";
        if (family != "bert" && !isRoberta) {
            throw Error(fmt::format(
                "the architecture {} isn't supported; choose a bert, roberta or xlm-roberta model",
                inQuotes(family)));
        }
        for (const auto& [key, usual] :
             {std::pair{"hidden_act", "gelu"}, {"position_embedding_type", "absolute"}}) {
            const std::string given = config.value(key, usual);
            if (given != usual)
                throw Error(fmt::format("{} {} isn't supported, only {}", key, inQuotes(given), usual));
        }
        if (config.value("is_decoder", false)) throw Error("decoders aren't supported");

        const auto sizeOf = [&](const char* key, std::size_t least) {
            constexpr std::size_t most = 1 << 16;
            const std::size_t size = config.at(key);
            if (size < least || size > most)
                throw Error(fmt::format("{} must be from {} to {}", key, least, most));
            return size;
        };
        Architecture shape{.layers = sizeOf("num_hidden_layers", 1),
                           .width = sizeOf("hidden_size", 1),
                           .heads = sizeOf("num_attention_heads", 1),
                           .innerWidth = sizeOf("intermediate_size", 1),
                           .firstPosition = isRoberta ? sizeOf("pad_token_id", 0) + 1 : 0,
                           .epsilon = config.value("layer_norm_eps", 1e-12F)};
        constexpr std::size_t shortest = 8;
        shape.longestSequence =
            sizeOf("max_position_embeddings", shape.firstPosition + shortest) - shape.firstPosition;
        if (shape.width % (shape.heads * nn::headSizeUnit) != 0)
            throw Error(
                fmt::format("only heads whose size is a multiple of {} are supported", nn::headSizeUnit));
        return shape;
    });
}

}  // namespace wsdg
