#include "shapes.h"

#include <stdlib.h>

#include "js_input.h"
#include "js_text.h"
#include "scan/item_identity.h"
#include "scan/unicode.h"

enum {
  MAX_SHAPES = SHAPE_SLOTS / 2,
  MAX_SHAPE_BYTES = 8192,
  MAX_PROBES = 8,
  // Compiling a factory costs about as much as building this many objects without one.
  SIGHTINGS_BEFORE_COMPILING = 24,
  MAX_DOUBLINGS = 16,
};

static uint64_t hash_keys(const Item *keys, size_t count, size_t step) {
  uint64_t hash = 0;
  for (size_t i = 0; i < count; i++)
    hash = (hash << 7 | hash >> 57) + item_hash(&keys[i * step]);
  return hash;
}

static ALWAYS_INLINE bool has_keys(const Shape *shape, const Item *keys, size_t count,
                                   size_t step) {
  if (shape->key_count != count)
    return false;
  for (size_t i = 0; i < count; i++)
    if (!items_equal(&shape->keys[i], &keys[i * step]))
      return false;
  return true;
}

static Shape *copy_keys(const Item *keys, size_t count, size_t step) {
  size_t text_size = 0;
  for (size_t i = 0; i < count; i++)
    text_size += keys[i * step].length;
  if (text_size > MAX_SHAPE_BYTES)
    return NULL;
  Shape *shape = calloc(1, sizeof(Shape) + count * sizeof(Item) + text_size + TEXT_PADDING);
  if (!shape)
    return NULL;
  shape->key_count = count;
  char *text = (char *)&shape->keys[count];
  for (size_t i = 0; i < count; i++, keys += step) {
    shape->keys[i] = *keys;
    shape->keys[i].text = memcpy(text, keys->text, keys->length);
    text += keys->length;
  }
  return shape;
}

// If this leaves an exception pending, the caller's next call into JavaScript fails with it.
static NEVER_INLINE Shape *compile(Js *js, const Item *keys, size_t count, size_t step, int id) {
  Shape *shape = copy_keys(keys, count, step);
  if (!shape)
    return NULL;
  shape->id = id;
  napi_value arguments[1 + MAX_SHAPE_WIDTH] = {js_number(js, id)};
  for (size_t i = 0; i < count; i++)
    arguments[1 + i] = js_string(js, &keys[i * step]);
  if (js_make(js, FACTORY_defineShape, 1 + count, arguments))
    return shape;
  free(shape);
  return NULL;
}

static bool is_seen_often(Shapes *shapes, uint64_t hash) {
  size_t slot = (size_t)(hash >> 48) % SIGHTING_SLOTS;
  bool stranger = shapes->sightings[slot].hash != (uint32_t)hash;
  shapes->strangers = stranger ? shapes->strangers + 1 : 0;
  if (stranger) {
    // A rival first wears the count down, so that two shapes in one slot cannot starve each other.
    if (shapes->sightings[slot].count > 1 && --shapes->sightings[slot].count)
      return false;
    shapes->sightings[slot].hash = (uint32_t)hash;
    shapes->sightings[slot].count = 0;
  }
  shapes->sightings[slot].count += 2;
  if (shapes->sightings[slot].count < 2U * SIGHTINGS_BEFORE_COMPILING << shapes->doublings)
    return false;
  shapes->sightings[slot].count = 0;
  return true;
}

static Shape *search(Shapes *shapes, Js *js, const Item *keys, size_t count, size_t step) {
  uint64_t hash = hash_keys(keys, count, step);
  for (size_t probe = 0; probe < MAX_PROBES; probe++) {
    size_t slot = ((size_t)(hash >> 48) + probe) % SHAPE_SLOTS;
    Shape *shape = shapes->known[slot].shape;
    if (!shape) {
      if (shapes->count == MAX_SHAPES || !is_seen_often(shapes, hash) ||
          !(shape = compile(js, keys, count, step, (int)shapes->count)))
        return NULL;
      shapes->known[slot].hash = hash;
      shapes->known[slot].shape = shape;
      shapes->count++;
      return shape;
    }
    if (shapes->known[slot].hash == hash && has_keys(shape, keys, count, step))
      return shape;
  }
  return NULL;
}

// Stand-ins do not tell one key from another, so the search is for the keys in UTF-8.
static NEVER_INLINE Shape *search_spelled_out(Shapes *shapes, Js *js, const Item *keys,
                                              size_t count, size_t step) {
  Item spelled[MAX_SHAPE_WIDTH];
  char text[MAX_SHAPE_BYTES + TEXT_PADDING], *end = text;
  for (size_t i = 0; i < count; i++) {
    Item *key = &spelled[i];
    *key = keys[i * step];
    if (!is_from_source(js, key))
      continue;
    bool fits = (size_t)key->length * MAX_BYTES_PER_UNIT <= (size_t)(text + MAX_SHAPE_BYTES - end);
    const uint16_t *units = fits ? source_units(js, key) : NULL;
    if (!units)
      return NULL;
    key->text = end;
    end = utf8_from_utf16(end, units, key->length);
    key->length = (uint32_t)(end - key->text);
  }
  return search(shapes, js, spelled, count, 1);
}

int shapes_find(Shapes *shapes, Js *js, const Item *keys, size_t count, size_t step) {
  if (count == 0 || count > MAX_SHAPE_WIDTH)
    return NO_SHAPE;
  const Item *last = &keys[(count - 1) * step];
  uint64_t glance = (first_eight(keys) + (count << 8) + last->length) * GOLDEN_RATIO;
  Shape **likely = &shapes->likely[(glance >> 48) % LIKELY_SLOTS];
  if (UNLIKELY(!*likely || !has_keys(*likely, keys, count, step)))
    *likely = (js->source ? search_spelled_out : search)(shapes, js, keys, count, step);
  return *likely ? (*likely)->id : NO_SHAPE;
}

void shapes_make_room(Shapes *shapes) {
  shapes->strangers = 0;
  if (!UNLIKELY(shapes->count == MAX_SHAPES))
    return;
  // V8 holds on to compiled source for a while, so each refill has to be twice as well earned.
  unsigned doublings = shapes->doublings + (shapes->doublings < MAX_DOUBLINGS);
  shapes_clear(shapes);
  shapes->doublings = doublings;
}

void shapes_clear(Shapes *shapes) {
  for (size_t slot = 0; slot < SHAPE_SLOTS; slot++)
    free(shapes->known[slot].shape);
  memset(shapes, 0, sizeof *shapes);
}
