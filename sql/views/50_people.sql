CREATE MACRO said_by(person) AS TABLE
SELECT * FROM insight_evidence WHERE has_name(speaker, person) ORDER BY published_at, episode_id, char_start, insight_id;
COMMENT ON MACRO TABLE said_by IS 'The rows of insight_evidence whose speaker has this name, or these words in it.';

CREATE MACRO turns_of(person) AS TABLE
SELECT x.episode_id, s.title AS show_title, e.title AS episode_title, e.published_at, x.speaker, x.start_s,
    substr(t.text, x.char_start + 1, x.char_end - x.char_start) AS said, x.char_start, x.char_end,
    moment_link(e.audio, x.start_s) AS link
FROM (
    SELECT episode_id, speaker, min(start_s) AS start_s, min(char_start) AS char_start, max(char_end) AS char_end
    FROM (
        -- Consecutive segments share a number.
        SELECT *, position - row_number() OVER (PARTITION BY episode_id, speaker ORDER BY position) AS turn
        FROM segments
        WHERE kind = 'content' AND speaker IN (SELECT speaker FROM segments GROUP BY speaker HAVING has_name(speaker, person))
    )
    GROUP BY episode_id, speaker, turn
) x
JOIN transcripts t ON t.episode_id = x.episode_id
JOIN episodes e ON e.episode_id = x.episode_id
JOIN shows s ON s.show_id = e.show_id
ORDER BY e.published_at, x.episode_id, x.char_start;
COMMENT ON MACRO TABLE turns_of IS 'All that a person said outside ads, intros and outros, word for word: one row a turn.';
