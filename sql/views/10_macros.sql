-- Views and macros are stored in knowledge.duckdb, so they use only what DuckDB 1.0 has built in.

CREATE MACRO clock(seconds) AS
    printf('%02d:%02d:%02d', floor(seconds)::BIGINT // 3600, floor(seconds)::BIGINT // 60 % 60, floor(seconds)::BIGINT % 60);
COMMENT ON MACRO clock IS 'Seconds as hh:mm:ss.';

CREATE MACRO moment_link(audio, seconds) AS audio || '#t=' || floor(seconds)::BIGINT;
COMMENT ON MACRO moment_link IS 'A URL that a browser plays from that second, given episodes.audio. NULL without that or a time.';

CREATE MACRO has_name(text, name) AS regexp_matches(
    text,
    '(?i)(^|[^\p{Latin}\p{Greek}\p{Cyrillic}\pN])' || regexp_escape(trim(name)) || '($|[^\p{Latin}\p{Greek}\p{Cyrillic}\pN+#])'
);
COMMENT ON MACRO has_name IS 'Whether the text holds exactly these whole words, in any letter case.';

-- Boxes, beaches and heroes take -es. Go and Jon do not.
CREATE MACRO has_words(text, words) AS regexp_matches(
    text,
    '(?i)(^|[^\p{Latin}\p{Greek}\p{Cyrillic}\pN])' || regexp_escape(trim(words))
        || CASE WHEN regexp_matches(trim(words), '(?i)([sxz]|[cs]h|\pL{3}o)$') THEN '(e?s)?' ELSE 's?' END
        || '($|[^\p{Latin}\p{Greek}\p{Cyrillic}\pN+#])'
);
COMMENT ON MACRO has_words IS 'Whether the text holds these whole words, in any letter case, or their plural in -s or -es.';
