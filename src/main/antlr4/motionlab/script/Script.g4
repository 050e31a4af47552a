// What C#, C++, Java, JavaScript and GDScript have in common, and enough of the rest to get past it.
// LineEnds adds the END tokens, and writes GDScript's elif, colons and indentation as C does.
grammar Script;

tokens { END }

script: statement* EOF;

block: '{' statement* '}';

statement
  : end                                                              # empty
  | block                                                            # nested
  | '[' anything* ']'                                                # wrapping
  | (IMPORT | ID* 'enum') inLine* end                                # wrapping
  | ID* CONTAINER ~('{' | ';' | END)* block                          # container
  | IF expression END? statement (END? ELSE statement)?              # branch
  | LOOP inLine* end                                                 # loop
  | 'return' expression? end                                         # exit
  | word* path parameters (ID | '->' | ':')* block                   # function
  | word+ path parameters ID* end                                    # wrapping
  | word+ variable (',' variable)* end                               # declaration
  | expression operator = ('=' | COMPOUND) value end                 # assignment
  | (expression STEP | STEP expression) end                          # step
  | expression end                                                   # bare
  ;

end: ';' | END;

// A type or a modifier.
word: (path | 'function') ('*' | '&' | '?' | '[' ']')*;

path: ID (('.' | '::') ID)*;

variable: ID (':' word)? (('=' | ':=') value)?;

parameters: '(' anything* ')';

value
  : 'function' ID? parameters block                                  # lambda
  | (parameters | ID) '=>' (block | expression ('=' expression)?)    # lambda
  | '{' anything* '}'                                                # object
  | REF? expression                                                  # plain
  ;

expression
  : NUMBER                                                           # number
  | STRING                                                           # string
  | ID                                                               # name
  | '(' expression ')'                                               # bracketed
  | '[' anything* ']'                                                # list
  | expression ('.' | '->' | '::') ID                                # member
  | expression '(' (value (',' value)* ','?)? ')'                    # call
  | expression '[' anything* ']'                                     # list
  | <assoc = right> expression operator = '**' expression            # binary
  | operator = ('-' | '+' | '!' | 'new' | CAST) expression           # unary
  | expression operator = ('*' | '/' | '%') expression               # binary
  | expression operator = ('+' | '-') expression                     # binary
  | expression operator = ('&' | BITWISE) expression                 # binary
  | expression operator = ORDER expression                           # binary
  | expression operator = EQUALITY expression                        # binary
  | operator = 'not' expression                                      # unary
  | expression operator = AND expression                             # binary
  | expression operator = OR expression                              # binary
  | <assoc = right> expression '?' expression ':' expression         # choice
  | <assoc = right> expression IF expression ELSE expression         # choice
  ;

group: '(' anything* ')' | '[' anything* ']' | '{' anything* '}';

inLine: group | ~('(' | ')' | '[' | ']' | '{' | '}' | ';' | END);

anything: inLine | end;

IF: 'if';
ELIF: 'elif';
ELSE: 'else';
RETURN: 'return';
IMPORT: 'using' | 'import' | 'extends' | 'class_name' | 'package' | 'signal';
CONTAINER: 'class' | 'struct' | 'namespace';
LOOP: 'for' | 'foreach' | 'while' | 'do' | 'switch' | 'match';
REF: 'ref' | 'out';
AND: '&&' | 'and';
OR: '||' | 'or';
OPEN: '{';
CLOSE: '}';
COMPOUND: [-+*/%] '=';
STEP: '++' | '--';
ORDER: [<>] '='?;
EQUALITY: [=!] '=' '='?;
BITWISE: ('<<' | '>>' | '>>>' | '|' | '^') '='?;
CAST: '(' ' '* ('float' | 'double' | 'int' | 'int32' | 'long') ' '* ')';

NUMBER: (DIGITS ('.' DIGITS?)? | '.' DIGITS) ([eE] [-+]? DIGITS)? [fFdD]? | '0x' [0-9a-fA-F]+;
STRING: '$'? ('"' ('\\' . | ~["\\\n])* '"' | '\'' ('\\' . | ~['\\\n])* '\'' | '`' ~'`'* '`');

// Annotations, Unreal's macros, C++'s access labels and type arguments say nothing about motion.
NOISE
  : ( '@' LETTER+ BRACKETS?
    | ('export' | 'GENERATED_BODY' | 'U' [A-Z_] [A-Z_]+) BRACKETS
    | ('public' | 'private' | 'protected') ':'
    | '<' LETTER (LETTER | [0-9.:])* '*'? '>'
    ) -> skip;

// With $, one of Godot's nodes.
ID: LETTER (LETTER | [0-9])* | '$' (LETTER | [0-9/])+;

COMMENT: ('//' ~'\n'* | '#' ~'\n'* | '/*' .*? '*/') -> skip;
SPACE: ([ \t\r\n\u00a0\ufeff] | '\\\n')+ -> skip;
OTHER: .;

fragment BRACKETS: '(' (INSIDE | '(' (INSIDE | '(' INSIDE* ')')* ')')* ')';

// No comment hides in there, so that taking the comments out leaves the same code.
fragment INSIDE: STRING | ~[()\n#/"'`] | '/' ~[()\n#/*"'`];
fragment DIGITS: [0-9] [0-9_]*;
fragment LETTER: [\p{L}_];
