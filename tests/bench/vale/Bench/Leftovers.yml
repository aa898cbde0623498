extends: existence
message: "'%s' is left over from a template"
level: error
tokens: [TODO, TBD, NaN, undefined]
