'use strict';

const assert = require('node:assert/strict');
const { readWords } = require('../../lib/cli/words');

/** @param {string} text the types of the parameters, with ` ` between, and `?` after optional ones */
const overload = (text) => ({
  parameters: text.split(' ').map((type) => ({
    type: type.replace('?', '').replace('vector', 'vector '),
    ...(type.endsWith('?') && { default: 'nil' }),
  })),
});

describe("a call's words", () => {
  const set = ['string', 'int', 'float', 'bool', 'string[]', 'float[]'];
  const cases = [
    [['string'], ['12'], '"12"'],
    [['string'], ['null'], '"null"'],
    [['string'], ['C:\\new\\"a" [1]'], '"C:\\\\new\\\\\\"a\\" [1]"'],
    [['int int int int'], ['0012', '+3', '-0005', '00'], '12,3,-5,0'],
    [['int64'], ['9223372036854775807'], '9223372036854775807'],
    [['float float float'], ['.5', '-2.', '1E3'], '0.5,-2.0,1E3'],
    [['float float'], ['nan', '-inf'], '{"$float":"NaN"},{"$float":"-Infinity"}'],
    [['int int'], ['PlayOnce', 'commands.DisabledMenuState'], '1,-1'],
    [['int int int int'], ['', '.', 'constructor', '1,2'], '"",".","constructor","1,2"'],
    [['bool bool bool bool'], ['true', 'False', '1', 'no'], 'true,false,true,false'],
    [['bool'], ['maybe'], '"maybe"'],
    [['float[]'], ['[1.0, NaN]'], '[1.0,{"$float":"NaN"}]'],
    [['string[]'], ['string[] {"a"}'], '["a"]'],
    [['string[]'], ['null'], 'null'],
    [['string[] bool?'], ['[draft] a.mov', 'true'], '["[draft] a.mov"],true'],
    [['string[]'], ['[/a.mov, /b.mov]'], '"[/a.mov, /b.mov]"'],
    [['string[]'], ['["a.mov"'], '"[\\"a.mov\\""'],
    [['string[] string?'], ['a.mov'], '["a.mov"]'],
    [['string[] string?'], ['["a.mov"]', 'tag'], '["a.mov"],"tag"'],
    [['string[] string?'], ['a.mov', 'b.mov'], '"a.mov","b.mov"'],
    [['float[] bool?'], ['2', 'true'], '[2],true'],
    [['string string[]'], ['node', 'a', 'b'], '"node",["a","b"]'],
    [['vectorfloat[2] (int,string)'], ['<1, 2>', '(1, "a")'], '[1,2],[1,"a"]'],
    [['vectorfloat[2]'], [''], '""'],
    [['Setting Setting Setting Setting'], ['1.0', 'abc', '"12"', '007'], '1.0,"abc","12","007"'],
    [['Shot'], ['{"name": "a"}'], '{"name":"a"}'],
    [set, ['12'], '12'],
    [set, ['false'], 'false'],
    [set, ['PlayOnce'], '"PlayOnce"'],
    [set, ['0012'], '"0012"'],
    [set, ['["a"]'], '["a"]'],
    [set, ['[draft] a.mov'], '"[draft] a.mov"'],
    [set, ['1', '2.5'], '[1,2.5]'],
    [['int int', 'string'], ['1'], '"1"'],
    [['string', 'int int'], ['1', '2'], '1,2'],
  ];
  for (const [overloads, words, json] of cases) {
    it(`${JSON.stringify(words)} for ${overloads.join(' | ')} are ${json}`, () => {
      assert.equal(readWords(words, overloads.map(overload)).join(), json);
    });
  }
});
