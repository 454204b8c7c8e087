declare module 'mailparser';
declare module 'smtp-server';
