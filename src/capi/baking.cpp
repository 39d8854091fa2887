// Baked maps, in memory and in files.
#include "capi/handles.hpp"

using namespace tileway;
using namespace tileway::capi;

const uint8_t* tw_bytes_data(const tw_bytes* bytes) {
  return bytes != nullptr ? reinterpret_cast<const uint8_t*>(bytes->bytes.data()) : nullptr;
}

size_t tw_bytes_size(const tw_bytes* bytes) {
  return bytes != nullptr ? bytes->bytes.size() : 0;
}

void tw_bytes_destroy(tw_bytes* bytes) {
  delete bytes;
}

tw_error tw_baked_create(const tw_map* map, tw_baked** baked) {
  return make(baked, [&] { return Baked{TILEWAY_GIVEN(map).map}; });
}

tw_error tw_baked_load(const uint8_t* bytes, size_t size, tw_baked** baked) {
  return make(baked, [&] { return value_of(load_baked(std::as_bytes(TILEWAY_GIVEN_ARRAY(bytes, size)))); });
}

bool tw_is_baked(const uint8_t* bytes, size_t size) {
  return bytes != nullptr && is_baked(std::as_bytes(std::span(bytes, size)));
}

void tw_baked_destroy(tw_baked* baked) {
  delete baked;
}

tw_error tw_baked_add_index(tw_baked* baked, const tw_index* index) {
  return call([&] { TILEWAY_GIVEN(baked).baked.indexes.push_back(TILEWAY_GIVEN(index).index); });
}

tw_error tw_baked_set_symbol(tw_baked* baked, int32_t terrain, const char* name) {
  return call([&] {
    TILEWAY_GIVEN(baked).baked.symbols.insert_or_assign(terrain_from_c(terrain),
                                                        std::string(TILEWAY_GIVEN_TEXT(name)));
  });
}

tw_error tw_baked_set_note(tw_baked* baked, const uint8_t* note, size_t size) {
  return call([&] {
    const std::span bytes = TILEWAY_GIVEN_ARRAY(note, size);
    TILEWAY_GIVEN(baked).baked.note.assign(bytes.begin(), bytes.end());
  });
}

tw_error tw_bake(const tw_baked* baked, tw_bytes** bytes) {
  return make(bytes, [&] { return value_of(bake(TILEWAY_GIVEN(baked).baked)); });
}

tw_error tw_baked_map(const tw_baked* baked, tw_map** map) {
  return make(map, [&] { return TILEWAY_GIVEN(baked).baked.map; });
}

tw_error tw_baked_index(const tw_baked* baked, size_t number, tw_index** index) {
  return make(index, [&] {
    const std::vector<Index>& indexes = TILEWAY_GIVEN(baked).baked.indexes;
    if (number >= indexes.size()) {
      fail({ErrorCode::invalid_argument, "there is no index " + std::to_string(number) + " among the " +
                                             std::to_string(indexes.size()) + " that were baked"});
    }
    return indexes[number];
  });
}

size_t tw_baked_index_count(const tw_baked* baked) {
  return baked != nullptr ? baked->baked.indexes.size() : 0;
}

tw_error tw_baked_symbols(const tw_baked* baked, tw_symbol* symbols, size_t capacity, size_t* count) {
  return call([&] {
    deliver(TILEWAY_GIVEN(baked).baked.symbols, symbols, capacity, count,
            [](const auto& entry) { return tw_symbol{entry.second.c_str(), entry.first}; });
  });
}

tw_error tw_baked_note(const tw_baked* baked, uint8_t* note, size_t capacity, size_t* count) {
  return call([&] { deliver(TILEWAY_GIVEN(baked).baked.note, note, capacity, count); });
}

tw_error tw_baked_read(const char* file, tw_baked** baked) {
  return make(baked, [&] { return value_of(load_baked(path_from_c(file))); });
}

tw_error tw_baked_save(const tw_baked* baked, const char* file) {
  return call([&] { check(save_baked(path_from_c(file), TILEWAY_GIVEN(baked).baked)); });
}
