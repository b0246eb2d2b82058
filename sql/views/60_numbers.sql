CREATE VIEW cited_numbers AS
SELECT n.episode_id, s.title AS show_title, e.title AS episode_title, e.published_at, n.value, n.label AS unit,
    n.text AS said, n.speaker, x.start_s, n.char_start, n.char_end, moment_link(e.audio, x.start_s) AS link
FROM map_notes n
JOIN episodes e ON e.episode_id = n.episode_id
JOIN shows s ON s.show_id = e.show_id
LEFT JOIN segments x ON x.episode_id = n.episode_id AND x.char_start = n.char_start
WHERE n.kind = 'number';
COMMENT ON VIEW cited_numbers IS 'One row a figure that was said outside ads, intros and outros, with its sentence.';
COMMENT ON COLUMN cited_numbers.episode_id IS 'The episode.';
COMMENT ON COLUMN cited_numbers.show_title IS 'The name of the show.';
COMMENT ON COLUMN cited_numbers.episode_title IS 'The title of the episode.';
COMMENT ON COLUMN cited_numbers.published_at IS 'Publication time in UTC.';
COMMENT ON COLUMN cited_numbers.value IS 'The number. NULL for a version.';
COMMENT ON COLUMN cited_numbers.unit IS 'What it counts, if the sentence says.';
COMMENT ON COLUMN cited_numbers.said IS 'The sentence, verbatim.';
COMMENT ON COLUMN cited_numbers.speaker IS 'Who said it.';
COMMENT ON COLUMN cited_numbers.start_s IS 'Seconds into the recording.';
COMMENT ON COLUMN cited_numbers.char_start IS 'Where the sentence starts in transcripts.text.';
COMMENT ON COLUMN cited_numbers.char_end IS 'Where it ends, exclusive.';
COMMENT ON COLUMN cited_numbers.link IS 'A URL that plays the moment. NULL without a time or a public address of the audio.';
