import type { Module } from '../../kernel/module.js';
import { Block, Contact } from './contacts/contact.entity.js';
import { ContactResolver } from './contacts/contact.resolver.js';
import { Profile } from './profiles/profile.entity.js';
import { ProfileResolver } from './profiles/profile.resolver.js';

export { findContactState, loadContactState } from './contacts/contact-states.js';
export { contactsInState } from './contacts/find-people.js';
export { lockPair, requestContact } from './contacts/manage-contacts.js';
export { setAvatar } from './profiles/avatar.js';
export { toInternational } from './profiles/phone.js';
export type { UpdateProfileInput } from './profiles/profile.inputs.js';
export { updateProfile } from './profiles/update-profile.js';

export const peopleModule: Module = {
  entities: [Profile, Contact, Block],
  resolvers: [ProfileResolver, ContactResolver],
};
