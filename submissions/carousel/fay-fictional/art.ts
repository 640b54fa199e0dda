// The picture for a lone emoji.
export const small = (only: string) => `
           ↓↓
        .------.
        :  ${only}  :
        '------'
`;

// The picture for two or more.
export const large = (prev: string, now: string, next: string) => `
           ↓↓
 .----. .------. .----.
 : ${prev} : :  ${now}  : : ${next} :
 '----' '------' '----'
`;
