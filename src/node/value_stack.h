// The state of the sink that builds JavaScript values: what has been read and waits to be built.
#ifndef STEVE_VALUE_STACK_H
#define STEVE_VALUE_STACK_H

#include "item_identity.h"
#include "scan/run.h"
#include "shapes.h"

enum {
  // A container is built in batches of about this many slots: arguments go on JavaScript's stack.
  BATCH_SLOTS = 1024,
  MAX_BATCH_SLOTS = BATCH_SLOTS + RUN_CAPACITY,
  MAX_RECENT_LENGTH = 16,
  RECENT_STRING_SLOTS = 512,
};

typedef struct {
  napi_value handle; // NULL for a number
  double number;
} Slot;

// An open container. Its slots are its rows, end to end, and then its loose values.
typedef struct {
  Container container;
  uint32_t batch_count; // of an array
  size_t first_slot;
  size_t first_key;
  napi_value built; // NULL, the object so far, an array's one batch, or a list of its batches
  size_t row_count;
  size_t row_width;
  Shape *row_shape; // NULL when the rows are arrays
} Frame;

typedef struct {
  Item item;
  napi_value handle;
  uint64_t scope;
} RecentString;

typedef struct {
  Sink sink;
  Js *js;
  Buffer slots;        // of Slot
  Buffer frames;       // of Frame; the first stands for the text itself
  Buffer keys;         // of Item: those of open objects, and the names of open structs
  size_t text_start;   // in `slots`, of the text being read
  size_t shared_count; // numbers of the innermost array that wait in js->numbers
  Shapes shapes;
  RecentString recent[RECENT_STRING_SLOTS];
  napi_value constants[3]; // true, false and null, once made in this scope
  size_t made;             // values in this scope, roughly
  size_t scope_count;
  napi_handle_scope scope; // NULL until a text is long enough to need one
  napi_value parked;       // an array that carries live values from one scope to the next
} ValueSink;

static inline Slot *slot_at(const ValueSink *self, size_t index) {
  return (Slot *)self->slots.data + index;
}
static inline size_t slot_count(const ValueSink *self) { return self->slots.length / sizeof(Slot); }
static inline Item *key_at(const ValueSink *self, size_t index) {
  return (Item *)self->keys.data + index;
}
static inline size_t key_count(const ValueSink *self) { return self->keys.length / sizeof(Item); }
static inline Frame *innermost(const ValueSink *self) {
  return (Frame *)buffer_end(&self->frames) - 1;
}

static inline size_t first_loose_slot(const Frame *frame) {
  return frame->first_slot + frame->row_count * frame->row_width;
}

// Short strings tend to recur, and finding one again is much cheaper than making it.
static ALWAYS_INLINE napi_value make_string(ValueSink *self, const Item *item) {
  if (item->length > MAX_RECENT_LENGTH)
    return js_string(self->js, item);
  RecentString *recent = &self->recent[(item_hash(item) >> 48) % RECENT_STRING_SLOTS];
  if (recent->scope != self->js->scope || !items_equal(&recent->item, item))
    *recent = (RecentString){*item, js_string(self->js, item), self->js->scope};
  return recent->handle;
}

static ALWAYS_INLINE napi_value make_constant(ValueSink *self, ItemKind kind) {
  napi_value *constant = &self->constants[kind - ITEM_TRUE];
  if (!*constant)
    *constant = kind == ITEM_NULL ? js_null(self->js) : js_boolean(self->js, kind == ITEM_TRUE);
  return *constant;
}

static ALWAYS_INLINE napi_value handle_of(ValueSink *self, const Slot *slot) {
  return slot->handle ? slot->handle : js_number(self->js, slot->number);
}

#endif
