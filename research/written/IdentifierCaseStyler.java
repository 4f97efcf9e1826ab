import java.util.stream.Collectors;

public class IdentifierCaseStyler {

    public static String camelToSnake(String s) { // false: opposite=snakeToCamel action=validateCamel subject=camelToKebab unrelated=addNumbers
        return s.replaceAll("([a-z])([A-Z])", "$1_$2").toLowerCase();
    }

    public static String slugify(String s) { // false: opposite=unslug action=translate subject=slugCount unrelated=openSocket
        return s.toLowerCase().trim().replaceAll("[^a-z0-9]+", "-");
    }

    public static String shout(String s) { // false: opposite=whisper action=reverse subject=upperCaseFirstOnly unrelated=parseTime
        return s.toUpperCase() + "!";
    }

    public static String pluralize(String s) { // false: opposite=singularize action=abbreviate subject=pastTense unrelated=hashKey
        return s.endsWith("s") || s.endsWith("x") ? s + "es" : s + "s";
    }

    public static String escapeHtml(String s) { // false: opposite=unescapeHtml action=renderHtml subject=escapeSql unrelated=findMax
        return s.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    public static String indent(String s) { // false: opposite=dedent action=sortLines subject=indentLastLine unrelated=readCookie
        return s.lines().map(l -> "    " + l).collect(Collectors.joining("\n"));
    }

    public static String unquote(String s) { // false: opposite=quote action=countQuotes subject=stripBrackets unrelated=rollDie
        return s.length() > 1 && s.startsWith("\"") && s.endsWith("\"") ? s.substring(1, s.length() - 1) : s;
    }

    public static boolean isAllLowerCase(String s) { // false: opposite=isAllUpperCase action=toLowerCase subject=isAllDigits unrelated=isCurrent
        return s.chars().noneMatch(Character::isUpperCase);
    }

    public static String tabsToSpaces(String s) { // false: opposite=spacesToTabs action=countTabs subject=tabsToCommas unrelated=sendForm
        return s.replace("\t", "    ");
    }

    public static String chomp(String s) { // false: opposite=appendNewline action=splitLines subject=stripLeadingSpace unrelated=eatFood
        return s.endsWith("\n") ? s.substring(0, s.length() - 1) : s;
    }

    public static String afterLastDot(String s) { // false: opposite=beforeLastDot action=insertDot subject=afterFirstSlash unrelated=monthName
        return s.substring(s.lastIndexOf('.') + 1);
    }

    public static String censor(String s, String word) { // false: opposite=uncensor action=highlight subject=censorDigits unrelated=loadTheme
        return s.replace(word, "*".repeat(word.length()));
    }
}
