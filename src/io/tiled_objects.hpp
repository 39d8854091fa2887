// Tiled's tilesets, templates and objects, in either syntax and in any file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "io/file.hpp"
#include "io/tree.hpp"
#include "tileway/io/map_file.hpp"

namespace tileway::io::detail {

/// A global tile id without the four bits that flip and turn the tile.
inline constexpr std::uint32_t tile_id_mask = 0x0FFF'FFFF;

Properties properties_of(const Tree& properties);

class TiledCatalogue {
 public:
  /// Reads the map's tilesets.
  TiledCatalogue(const Tree& map, std::filesystem::path file, const Tiling& tiling);

  /// By global id.
  [[nodiscard]] std::map<std::uint32_t, Tile> tiles();
  /// Adds the properties that `own` lacks.
  void inherit(Properties& own, const Properties& from);
  /// `offset` is its layer's, in pixels on the screen.
  Object object(const Tree& instance, Point offset);
  [[nodiscard]] References& references() { return references_; }

 private:
  struct Tileset {
    std::map<std::uint32_t, Tile> tiles;
    std::string alignment;
  };
  /// By the first global id.
  using Tilesets = std::map<std::uint32_t, std::shared_ptr<const Tileset>>;
  struct Template {
    Tree object;
    Tilesets tilesets;
  };

  void add_tileset(Tilesets& tilesets, const Tree& entry, const std::filesystem::path& named_in);
  const Template& template_of(const Tree& instance);
  /// A small file can have many things take after a large one.
  void count_copy(std::size_t bytes);

  std::filesystem::path file_;
  Tiling tiling_;
  bool isometric_;
  double tile_width_;
  std::map<std::filesystem::path, std::shared_ptr<const Tileset>> tileset_files_;
  std::map<std::filesystem::path, Template> templates_;
  References references_;
  Tilesets tilesets_;
  std::size_t copied_bytes_ = 0;
};

}  // namespace tileway::io::detail
