package arbiter.support;

import java.util.Locale;

/** The languages that students can read feedback in. */
public enum Language {
    EN,
    ZH;

    public String pick(String english, String chinese) {
        return this == ZH ? chinese : english;
    }

    public static Language ofSystem() {
        return Locale.getDefault().getLanguage().equals("zh") ? ZH : EN;
    }
}
