public class SourceScanner {
    private final String source;
    private int position;
    private int line = 1;

    public SourceScanner(String source) {
        this.source = source;
    }

    public boolean atEnd() { // false: opposite=hasMoreInput action=seekToEnd subject=atComma unrelated=isStrictMode
        return position >= source.length();
    }

    public char peek() { // false: action=consumeChar subject=peekPrevious unrelated=defaultDelimiter
        return atEnd() ? '\0' : source.charAt(position);
    }

    public char advance() { // false: opposite=stepBack action=insertChar unrelated=reportWarning
        char c = source.charAt(position++);
        if (c == '\n') {
            line++;
        }
        return c;
    }

    public boolean eat(char expected) { // false: opposite=pushBack action=emitChar unrelated=isKeyword
        if (atEnd() || peek() != expected) {
            return false;
        }
        advance();
        return true;
    }

    public void expect(char expected) { // false: opposite=forbid action=printChar unrelated=openScope
        if (!eat(expected)) {
            throw error("Expected " + expected);
        }
    }

    public void skipWhitespace() { // false: action=insertWhitespace subject=skipDigits unrelated=resolveImports
        while (Character.isWhitespace(peek())) {
            advance();
        }
    }

    public int readInteger() { // false: opposite=writeInteger action=negateInteger subject=readBoolean unrelated=nestingDepth
        int start = position;
        while (Character.isDigit(peek())) {
            advance();
        }
        return Integer.parseInt(source.substring(start, position));
    }

    public String identifier() { // false: action=renameIdentifier subject=floatLiteral unrelated=fileName
        if (!Character.isJavaIdentifierStart(peek())) {
            throw error("Expected identifier");
        }
        int start = position;
        while (!atEnd() && Character.isJavaIdentifierPart(peek())) {
            advance();
        }
        return source.substring(start, position);
    }

    public String readQuoted() { // false: opposite=writeQuoted action=uppercaseQuoted subject=readComment unrelated=dumpSymbols
        expect('"');
        StringBuilder text = new StringBuilder();
        while (!atEnd() && peek() != '"') {
            text.append(advance());
        }
        expect('"');
        return text.toString();
    }

    public void rewind() { // false: opposite=fastForward action=closeSource unrelated=optimizeTree
        position = 0;
        line = 1;
    }

    public String remainingText() { // false: opposite=consumedText action=discardRemaining subject=remainingErrors unrelated=grammarVersion
        return source.substring(position);
    }

    private IllegalStateException error(String message) { // false: action=recoverFromError unrelated=nextToken
        return new IllegalStateException(message + " on line " + line);
    }
}
