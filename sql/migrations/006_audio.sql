ALTER TABLE main.episodes ADD COLUMN audio VARCHAR;
COMMENT ON COLUMN main.episodes.audio IS 'A URL that plays the recording. NULL for a transcript alone, and where the address may hold a secret.';

-- Any other address is filled in when its feed is next read.
UPDATE main.episodes e SET audio = if(
    regexp_matches(source, '^https?://', 'i'),
    replace(source, ' ', '%20'),
    'file://' || replace(replace(replace(replace(source, '%', '%25'), ' ', '%20'), '#', '%23'), '?', '%3F')
)
FROM private.episodes p WHERE p.episode_id = e.episode_id AND (p.record ->> 'media') = e.source;
