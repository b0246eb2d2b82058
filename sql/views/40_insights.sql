CREATE VIEW insight_evidence AS
SELECT i.insight_id, i.episode_id, s.title AS show_title, e.title AS episode_title, e.published_at,
    t.title AS topic_title, t.phrases AS topic_phrases, i.kind, i.confidence, i.text AS insight,
    q.quote_id, q.text AS quote, q.speaker, q.start_s, q.char_start, q.char_end, l.score,
    moment_link(e.audio, q.start_s) AS link
FROM insights i
JOIN insight_quotes l ON l.insight_id = i.insight_id
JOIN quotes q ON q.quote_id = l.quote_id
JOIN episodes e ON e.episode_id = i.episode_id
JOIN shows s ON s.show_id = e.show_id
LEFT JOIN episode_topics t ON t.episode_id = i.episode_id AND t.topic = i.topic;
COMMENT ON VIEW insight_evidence IS 'One row a quote of a grounded insight, with its show, speaker and link to the moment.';
COMMENT ON COLUMN insight_evidence.insight_id IS 'The insight. It has a row for each of its quotes.';
COMMENT ON COLUMN insight_evidence.episode_id IS 'The episode.';
COMMENT ON COLUMN insight_evidence.show_title IS 'The name of the show.';
COMMENT ON COLUMN insight_evidence.episode_title IS 'The title of the episode.';
COMMENT ON COLUMN insight_evidence.published_at IS 'Publication time in UTC.';
COMMENT ON COLUMN insight_evidence.topic_title IS 'The title of its topic.';
COMMENT ON COLUMN insight_evidence.topic_phrases IS 'The key phrases of its topic.';
COMMENT ON COLUMN insight_evidence.kind IS 'claim, recommendation, observation or question.';
COMMENT ON COLUMN insight_evidence.confidence IS 'From 0 to 1: how well the quotes support it.';
COMMENT ON COLUMN insight_evidence.insight IS 'The sentence.';
COMMENT ON COLUMN insight_evidence.quote_id IS 'The quote.';
COMMENT ON COLUMN insight_evidence.quote IS 'The words, verbatim.';
COMMENT ON COLUMN insight_evidence.speaker IS 'Who said it.';
COMMENT ON COLUMN insight_evidence.start_s IS 'Seconds into the recording.';
COMMENT ON COLUMN insight_evidence.char_start IS 'Where the words start in transcripts.text.';
COMMENT ON COLUMN insight_evidence.char_end IS 'Where they end, exclusive.';
COMMENT ON COLUMN insight_evidence.score IS 'From 0 to 1: how close the quote is to the insight.';
COMMENT ON COLUMN insight_evidence.link IS 'A URL that plays the moment. NULL without a time or a public address of the audio.';

CREATE MACRO said_about(subject) AS TABLE
SELECT * FROM insight_evidence
WHERE insight_id IN (SELECT insight_id FROM insight_evidence WHERE has_words(insight, subject) OR has_words(quote, subject))
ORDER BY published_at, episode_id, insight_id, char_start;
COMMENT ON MACRO TABLE said_about IS 'The rows of insight_evidence for the insights that have the words, or whose quotes do.';
