#include "value_sink.h"

#include "heap.h"
#include "slots.h"

enum {
  // A container with more slots than this is built before it takes another child. So a batch nearly
  // always ends between two records, and each record is made whole, by its shape.
  USUAL_SLOTS = 4096,
  // The builder recurses this deep.
  MAX_BATCH_DEPTH = 64,
  // V8 makes a hash table of an object that is assigned many more keys than this.
  MAX_LAID_OUT_MEMBERS = 16,
  // What values take of the heap.
  POINTER_BYTES = 8,
  BOXED_NUMBER_BYTES = 16,
  TYPICAL_VALUE_BYTES = 32,
  MEMBER_BYTES = 96,
};

static size_t key_count(const ValueSink *self) { return self->keys.length / sizeof(Item); }

static SlotKind array_kind(const Frame *frame) {
  return frame->only_numbers ? SLOT_NUMBERS : SLOT_ARRAY;
}

static napi_value depth_of(ValueSink *self, const Frame *frame) {
  return js_number(self->js, (double)(frame - self->frames));
}

// Batches.

static void start_batch(ValueSink *self) {
  Frame *frame = self->continued = self->innermost;
  frame->header = frame->count = self->earlier_texts = 0;
  frame->only_numbers = true;
  self->batch.length = self->text_start = 1;
  self->batch.handle_count = 0;
}

static void close_scope(ValueSink *self) {
  if (self->scope)
    napi_close_handle_scope(self->js->env, self->scope);
  self->scope = NULL;
}

// Every garbage collection visits every handle, so they must not pile up.
static bool open_scope(ValueSink *self) {
  return napi_open_handle_scope(self->js->env, &self->scope) == napi_ok;
}

static bool build_parts(ValueSink *self) {
  Js *js = self->js;
  Batch *batch = &self->batch;
  for (Frame *frame = self->continued; frame <= self->innermost; frame++) {
    put_header(batch->shared, frame->header, array_kind(frame), frame->count);
    frame->built_count += frame->count;
    frame->built_numbers += frame->only_numbers ? frame->count : 0;
  }
  if (!self->parts) {
    self->parts = js_make(js, FACTORY_noParts, 0, NULL);
    chunks_start_words(&self->chunks);
  }
  chunks_finish(&self->chunks);
  napi_value arguments[3 + MAX_HANDLES];
  arguments[0] = self->parts;
  arguments[1] = depth_of(self, self->continued);
  arguments[2] = depth_of(self, self->innermost);
  memcpy(arguments + 3, batch->handles, batch->handle_count * sizeof(napi_value));
  size_t bytes = batch->length * TYPICAL_VALUE_BYTES + batch->handle_count * CHUNK_BYTES;
  bool ok = heap_reserve(js, bytes) &&
            js_make(js, FACTORY_buildParts, 3 + batch->handle_count, arguments);
  close_scope(self);
  return ok;
}

static NEVER_INLINE bool next_batch(ValueSink *self) {
  if (!build_parts(self))
    return false;
  start_batch(self);
  return open_scope(self);
}

// For what one run can hold, at most.
static ALWAYS_INLINE bool make_room(ValueSink *self, size_t slots) {
  return !UNLIKELY(self->batch.length + slots > MAX_SLOTS ||
                   self->batch.handle_count > USUAL_HANDLES) ||
         next_batch(self);
}

static ALWAYS_INLINE bool keep_up(ValueSink *self) {
  return !UNLIKELY(self->batch.length - self->innermost->header > USUAL_SLOTS ||
                   self->batch.handle_count > USUAL_HANDLES / 2) ||
         next_batch(self);
}

// Items.

static bool add(Sink *sink, const Item *items, size_t count) {
  ValueSink *self = (ValueSink *)sink;
  if (!make_room(self, count))
    return false;
  Frame *frame = self->innermost;
  const Item *end = items + count;
  size_t first = self->batch.length, step = 1;
  if (frame->only_numbers && put_numbers(self->batch.shared, first, items, count)) {
    // The builder needs their kinds only if other values follow.
    memset(self->batch.shared->kinds + first, SLOT_NUMBER, count);
    self->batch.length += count;
    frame->count += (uint32_t)count;
    return true;
  }
  if (frame->container == CONTAINER_OBJECT) {
    if (!buffer_reserve(&self->keys, count * sizeof(Item)))
      return false;
    Item *key = (Item *)buffer_end(&self->keys);
    for (const Item *item = items + (items->kind != ITEM_KEY); item < end; item += 2)
      *key++ = *item;
    buffer_set_end(&self->keys, key);
    items += items->kind == ITEM_KEY;
    step = 2;
  }
  self->batch.length = put_values(&self->chunks, first, items, end, step);
  frame->count += (uint32_t)(self->batch.length - first);
  frame->only_numbers = false;
  return true;
}

// Containers.

static bool open_container(Sink *sink, Container container, const Item *struct_name) {
  ValueSink *self = (ValueSink *)sink;
  if (!(UNLIKELY(self->innermost - self->continued >= MAX_BATCH_DEPTH) ? next_batch(self)
                                                                       : make_room(self, 1)))
    return false;
  *++self->innermost = (Frame){.container = container,
                               .header = (uint32_t)self->batch.length++,
                               .only_numbers = true,
                               .first_key = (uint32_t)key_count(self)};
  return !struct_name || buffer_append(&self->keys, struct_name, sizeof(Item));
}

// Adds the innermost container's keys, or its name, as though they were more values.
static bool add_keys(ValueSink *self, size_t first) {
  for (size_t end = key_count(self); first < end; first++) {
    if (!make_room(self, 1))
      return false;
    SharedMemory *shared = self->batch.shared;
    size_t index = self->batch.length++;
    shared->kinds[index] =
        (uint8_t)put_string(&self->chunks, (Item *)self->keys.data + first, &shared->slots[index]);
    self->innermost->count++;
    self->innermost->only_numbers = false;
  }
  return true;
}

static size_t bytes_to_join(const Frame *frame, Container container) {
  size_t count = frame->built_count, numbers = frame->built_numbers;
  return count * (container == CONTAINER_OBJECT ? MEMBER_BYTES / 2 : POINTER_BYTES) +
         (numbers < count ? numbers * BOXED_NUMBER_BYTES : 0);
}

// Closes a container that began in an earlier batch.
static NEVER_INLINE bool join_parts(ValueSink *self, Container container, SlotKind kind) {
  Js *js = self->js;
  Frame *frame = self->innermost;
  if (!build_parts(self))
    return false;
  self->innermost--;
  start_batch(self);
  // The result has to be in the caller's scope.
  if ((self->innermost > self->frames && !open_scope(self)) ||
      !heap_reserve(js, bytes_to_join(frame, container)))
    return false;
  napi_value joined =
      JS_MAKE(js, joinParts, self->parts, depth_of(self, frame), js_number(js, kind));
  SharedMemory *shared = self->batch.shared;
  size_t index = self->batch.length++;
  shared->kinds[index] = (uint8_t)put_handle(&self->batch, &shared->slots[index], joined);
  return joined;
}

static ALWAYS_INLINE bool add_children(ValueSink *self, size_t count) {
  self->innermost->count += (uint32_t)count;
  self->innermost->only_numbers = false;
  // A whole text stays in the batch, where restart() can take it back.
  return self->innermost <= self->text_frame || keep_up(self);
}

static SlotKind object_kind(const ValueSink *self, const Frame *frame) {
  size_t members = (frame->built_count + frame->count) / 2;
  return members > MAX_LAID_OUT_MEMBERS || keys_never_repeat(&self->shapes) ? SLOT_DICTIONARY
                                                                            : SLOT_OBJECT;
}

static bool close_container(Sink *sink, Container container) {
  ValueSink *self = (ValueSink *)sink;
  Frame *frame = self->innermost;
  int shape = NO_SHAPE;
  if (container == CONTAINER_OBJECT && frame > self->continued)
    shape = shapes_find(&self->shapes, self->js, (Item *)self->keys.data + frame->first_key,
                        frame->count, 1);
  if (container != CONTAINER_ARRAY && shape == NO_SHAPE && !add_keys(self, frame->first_key))
    return false;
  self->keys.length = frame->first_key * sizeof(Item);

  SlotKind kind = shape != NO_SHAPE               ? SLOT_SHAPE
                  : container == CONTAINER_ARRAY  ? array_kind(frame)
                  : container == CONTAINER_OBJECT ? object_kind(self, frame)
                                                  : SLOT_STRUCT;
  if (UNLIKELY(frame == self->continued))
    return join_parts(self, container, kind) && add_children(self, 1);
  put_header(self->batch.shared, frame->header, kind,
             shape != NO_SHAPE ? (size_t)shape : frame->count);
  self->innermost--;
  return add_children(self, 1);
}

static bool add_objects(ValueSink *self, const Rows *rows) {
  for (const Item *row = rows->items; row < rows->items + rows->count; row += rows->width) {
    int shape = shapes_find(&self->shapes, self->js, row, rows->width / 2, 2);
    if (UNLIKELY(shape == NO_SHAPE)) {
      Rows one = {CONTAINER_OBJECT, NULL, row, rows->width, rows->width};
      if (!sink_add_rows_singly(&self->sink, &one))
        return false;
      continue;
    }
    if (!make_room(self, rows->width))
      return false;
    size_t header = self->batch.length;
    put_header(self->batch.shared, header, SLOT_SHAPE, (size_t)shape);
    self->batch.length = put_values(&self->chunks, header + 1, row + 1, row + rows->width, 2);
    self->innermost->count++;
    self->innermost->only_numbers = false;
  }
  return add_children(self, 0); // they have been counted
}

static bool add_rows(Sink *sink, const Rows *rows) {
  ValueSink *self = (ValueSink *)sink;
  if (rows->container == CONTAINER_OBJECT)
    return add_objects(self, rows);
  if (!make_room(self, 3 * rows->count))
    return false;
  SharedMemory *shared = self->batch.shared;
  size_t row_count = 0, next = self->batch.length;
  for (const Item *row = rows->items; row < rows->items + rows->count;
       row += rows->width, row_count++) {
    size_t header = next++;
    if (!rows->struct_name && put_numbers(shared, next, row, rows->width)) {
      put_header(shared, header, SLOT_NUMBERS, rows->width);
      next += rows->width;
      continue;
    }
    next = put_values(&self->chunks, next, row, row + rows->width, 1);
    if (rows->struct_name) {
      shared->kinds[next] =
          (uint8_t)put_string(&self->chunks, rows->struct_name, &shared->slots[next]);
      next++;
    }
    put_header(shared, header, rows->struct_name ? SLOT_STRUCT : SLOT_ARRAY, next - header - 1);
  }
  self->batch.length = next;
  return add_children(self, row_count);
}

static void restart(Sink *sink) {
  ValueSink *self = (ValueSink *)sink;
  Frame *frame = self->innermost = self->text_frame;
  if (frame == self->frames || frame < self->continued) { // the batch holds no other text
    if (frame == self->frames)
      close_scope(self);
    chunks_clear(&self->chunks);
    start_batch(self);
  }
  frame->count = self->earlier_texts;
  self->batch.length = self->text_start;
  self->keys.length = 0;
  if (self->chunks.has_words) // some may have been in what is dropped
    chunks_start_words(&self->chunks);
}

// The life of the sink.

void value_sink_init(ValueSink *values, Js *js) {
  values->sink = (Sink){open_container, add, close_container, add_rows, restart, true};
  values->js = values->chunks.js = js;
  values->batch.shared = js->shared;
  values->chunks.batch = &values->batch;
}

bool value_sink_start(ValueSink *values, Source *source) {
  if (values->in_use)
    return false;
  values->in_use = true;
  values->js->source = source;
  values->innermost = values->text_frame = values->frames;
  values->parts = NULL;
  values->chunks.has_words = false;
  start_batch(values);
  values->innermost->only_numbers = false;
  return true;
}

static void mark_text_start(ValueSink *values) {
  values->text_start = (uint32_t)values->batch.length;
  values->earlier_texts = values->innermost->count;
}

bool value_sink_open_texts(ValueSink *values) {
  if (!open_container(&values->sink, CONTAINER_ARRAY, NULL))
    return false;
  values->text_frame = values->innermost;
  mark_text_start(values);
  return true;
}

bool value_sink_end_text(ValueSink *values) {
  mark_text_start(values);
  return keep_up(values);
}

bool value_sink_close_texts(ValueSink *values) {
  return close_container(&values->sink, CONTAINER_ARRAY);
}

// Leaves a batch with one handle, and returns that.
static napi_value last_handle(ValueSink *self) {
  Batch *batch = &self->batch;
  if (batch->handle_count == 0)
    return js_null(self->js);
  chunks_finish(&self->chunks);
  if (batch->handle_count == 1)
    return batch->handles[0];
  napi_value value = js_make(self->js, FACTORY_buildLast, batch->handle_count, batch->handles);
  batch->handle_count = 0;
  batch->shared->kinds[1] = (uint8_t)put_handle(batch, &batch->shared->slots[1], value);
  return value;
}

napi_value value_sink_finish(ValueSink *values, bool complete) {
  napi_value handle = complete ? last_handle(values) : NULL;
  close_scope(values);
  chunks_clear(&values->chunks);
  buffer_recycle(&values->keys);
  shapes_make_room(&values->shapes);
  values->js->source = NULL;
  values->in_use = false;
  return handle;
}

void value_sink_free(ValueSink *values) {
  shapes_clear(&values->shapes);
  buffer_free(&values->keys);
}
