const MOST_REMEMBERED = 256;

/** A function of a word that keeps its first answers, since a large file asks about the same few. */
export function remembered<Answer>(answerFor: (word: string) => Answer): (word: string) => Answer {
  const answers = new Map<string, Answer>();
  return (word) => {
    let answer = answers.get(word);
    if (answer === undefined) {
      answer = answerFor(word);
      if (answers.size < MOST_REMEMBERED) answers.set(word, answer);
    }
    return answer;
  };
}
