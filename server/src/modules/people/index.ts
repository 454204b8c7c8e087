import type { Module } from '../../kernel/module.js';
import { ChildResolver } from './children/child.resolver.js';
import { Block, Contact } from './contacts/contact.entity.js';
import { ContactResolver } from './contacts/contact.resolver.js';
import { Profile } from './profiles/profile.entity.js';
import { ProfileResolver } from './profiles/profile.resolver.js';

export { addChild, findChildren, requireWard } from './children/children.js';
export { findContactState, loadContactState } from './contacts/contact-states.js';
export { contactsInState } from './contacts/find-people.js';
export { lockPair, requestContact } from './contacts/manage-contacts.js';
export { ADULT_AGE, ageOn } from './profiles/age.js';
export { setAvatar } from './profiles/avatar.js';
export { optionalPhone, toInternational } from './profiles/phone.js';
export { BLANK_PROFILE, Profile } from './profiles/profile.entity.js';
export { loadHealth, loadProfile } from './profiles/profile.loaders.js';
export type { UpdateProfileInput } from './profiles/profile.inputs.js';
export {
  changeProfile,
  completeProfile,
  profileFields,
  requirePastBirth,
  updateProfile,
} from './profiles/update-profile.js';

export const peopleModule: Module = {
  entities: [Profile, Contact, Block],
  resolvers: [ProfileResolver, ContactResolver, ChildResolver],
};
