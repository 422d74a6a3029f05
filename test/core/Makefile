# The C, apart from its ordinary build, on Linux.
#   make check      gcc with sanitizers
#   make matrix     also clang, the portable path, NEON under qemu, and a decimal-comma locale
#   make fuzz       each libFuzzer target for FUZZ_FLAGS, such as -max_total_time=900
#   make coverage   branch coverage of src/core and src/node, written to docs/coverage.md

ROOT := $(abspath ../..)
OUT := $(ROOT)/build/core
CORE := $(ROOT)/src/core $(ROOT)/src/core/* $(ROOT)/src/generated
CORE_SOURCES := $(wildcard $(CORE:=/*.c))
SOURCES := $(CORE_SOURCES) properties.c trace_sink.c
INPUTS := $(SOURCES) $(wildcard $(CORE:=/*.h) *.h) Makefile
FLAGS := -std=c11 -g -O2 -I$(ROOT)/src/core -I$(ROOT)/src/generated -Wall -Wextra -Werror \
	-Wno-unused-parameter -Wno-unused-function -Wno-missing-field-initializers \
	-Wno-unused-but-set-variable -DSTEVE_OPTIONAL_SHORTCUTS
SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all
WRAP := -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
COVERAGE := -fprofile-instr-generate -fcoverage-mapping
NODE_HEADERS = $(shell node -p "path.join(process.execPath, '../../include/node')")
FUZZ_FLAGS := -seed=1 -runs=30000

compile.gcc := gcc $(SANITIZE)
compile.clang := clang $(SANITIZE)
compile.portable := gcc -DSTEVE_PORTABLE
compile.neon := aarch64-linux-gnu-gcc -static
compile.coverage := clang $(COVERAGE)
run.neon := qemu-aarch64
run.coverage := LLVM_PROFILE_FILE=$(OUT)/profiles/%m.profraw

.PHONY: check matrix fuzz coverage check-comma
.SECONDARY:

check: check-gcc
matrix: check-gcc check-clang check-portable check-neon check-comma
fuzz: fuzz-parse fuzz-shortcuts fuzz-dialects fuzz-json fuzz-tokenize fuzz-format

check-%: $(OUT)/check.% $(OUT)/seeds
	LC_ALL=C $(run.$*) $< $(OUT)/seeds/*

check-comma: $(OUT)/check.portable $(OUT)/seeds
	localedef -i de_DE -f UTF-8 $(OUT)/de_DE.UTF-8
	LOCPATH=$(OUT) LC_ALL=de_DE.UTF-8 $< $(OUT)/seeds/* | grep -B1 "was ','"

fuzz-%: $(OUT)/fuzz.% $(OUT)/seeds
	mkdir -p $(OUT)/corpus.$*
	$< -dict=fuzz.dict -max_len=2048 -timeout=10 -verbosity=0 -print_final_stats=1 \
		-artifact_prefix=$(OUT)/$*- $(FUZZ_FLAGS) $(OUT)/corpus.$* $(OUT)/seeds

# Mocha runs in a copy of the package, so that the ordinary addon stays where it is.
coverage: $(OUT)/check.coverage $(OUT)/coverage.node $(OUT)/seeds
	rm -rf $(OUT)/profiles $(OUT)/package
	$(MAKE) check-coverage
	mkdir -p $(OUT)/package/build/Release
	cd $(ROOT) && cp -r bench bin lib test package.json .mocharc.json $(OUT)/package
	ln -s $(ROOT)/node_modules $(OUT)/package
	cp $(OUT)/coverage.node $(OUT)/package/build/Release/steve_parse.node
	cd $(OUT)/package && $(run.coverage) node_modules/.bin/mocha --no-config --reporter dot \
		--timeout 300000 test/parse test/mu
	llvm-profdata merge -o $(OUT)/all.profdata $(OUT)/profiles/*
	llvm-cov export -instr-profile=$(OUT)/all.profdata $(OUT)/check.coverage \
		-object $(OUT)/coverage.node >$(OUT)/coverage.json
	node write-coverage.js $(OUT)/coverage.json

$(OUT)/coverage.node: $(INPUTS) $(wildcard $(ROOT)/src/node/*)
	@mkdir -p $(OUT)
	@clang++ -c -fPIC -O2 -std=c++17 -DNAPI_DISABLE_CPP_EXCEPTIONS -I$(NODE_HEADERS) \
		-I$(ROOT)/node_modules/node-addon-api -o $(OUT)/addon.o $(ROOT)/src/node/addon.cc
	@clang -shared -fPIC $(COVERAGE) $(FLAGS) -I$(NODE_HEADERS) -o $@ $(OUT)/addon.o \
		$(CORE_SOURCES) $(ROOT)/src/node/*.c

$(OUT)/check.%: check.c failures.c $(INPUTS)
	@mkdir -p $(OUT)
	@$(compile.$*) $(FLAGS) $(WRAP) -o $@ check.c failures.c $(SOURCES)

$(OUT)/fuzz.%: fuzz.c $(INPUTS)
	@mkdir -p $(OUT)
	@clang -fsanitize=fuzzer $(SANITIZE) $(FLAGS) -DPROPERTY=check_$* -o $@ fuzz.c $(SOURCES)

$(OUT)/seeds: write-seeds.js $(wildcard ../fixtures/*.jsonl)
	rm -rf $@
	node write-seeds.js $@
