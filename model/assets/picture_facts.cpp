#include "model/assets/picture_facts.h"

#include "model/assets/image_file.h"
#include "model/assets/tiled/map_picture.h"
#include "model/assets/tiled/map_reader.h"

namespace b2scene {

PictureFacts factsOfPicture(const std::filesystem::path& file) {
    if (std::error_code missing; !isMapFile(file) || !is_regular_file(file, missing))
        return {pictureSize(file).value_or(Vec2{}), imageFileFault(file)};
    try {
        return tiled::factsOf(tiled::readMap(file),
                              [](const tiled::Picture& picture) { return factsOfPicture(picture.file); });
    } catch (const tiled::MapError& error) {
        return {.fault = tiled::faultOf(error)};
    }
}

}  // namespace b2scene
