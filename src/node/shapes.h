// The sequences of keys that keep coming back. The builder compiles a function for each, so that
// its objects need no strings for their keys, and V8 no search for their layout.
#ifndef STEVE_SHAPES_H
#define STEVE_SHAPES_H

#include "js.h"

enum {
  MAX_SHAPE_WIDTH = 128,
  SHAPE_SLOTS = 2048,
  LIKELY_SLOTS = 256,
  SIGHTING_SLOTS = 4096,
};

enum { NO_SHAPE = -1 };

typedef struct {
  int id; // the builder's number for it
  size_t key_count;
  Item keys[]; // and then their bytes
} Shape;

// Keys are untrusted, so everything here is bounded: the tables, the probes and a shape's size.
typedef struct {
  size_t count;
  unsigned doublings; // of the sightings that a shape needs
  size_t strangers;   // of the objects without a shape in this text, how many in a row were new
  Shape *likely[LIKELY_SLOTS]; // by a glance at the keys, which spares hashing them all
  struct {
    uint64_t hash;
    Shape *shape;
  } known[SHAPE_SLOTS];
  struct {
    uint32_t hash, count;
  } sightings[SIGHTING_SLOTS];
} Shapes;

// The id of the shape with these keys, which are `step` items apart. NO_SHAPE until it has been
// seen often, and whenever it cannot be kept.
int shapes_find(Shapes *shapes, Js *js, const Item *keys, size_t count, size_t step);

// Whether the latest objects have been using their keys as data.
static inline bool keys_never_repeat(const Shapes *shapes) { return shapes->strangers > 64; }

// Shapes in use are never dropped, so room is made only between texts.
void shapes_make_room(Shapes *shapes);

void shapes_clear(Shapes *shapes);

#endif
